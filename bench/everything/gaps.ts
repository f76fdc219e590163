import { duration, type Result } from '../../src/bench/table.ts';

const OUR_ROWS = ['wasm', 'js', 'library', 'command'];
const SHOWN = 10;

/** Where the package is furthest behind the fastest rival, by the ratio of their times. */
export function worstGaps(results: Result[], time: 'firstMs' | 'warmMs'): string[] {
  const rivals = results.filter(({ row }) => !OUR_ROWS.includes(row));
  return results
    .filter(({ row }) => OUR_ROWS.includes(row))
    .map(({ task, n, row, [time]: ms = 0 }) => {
      const peers = rivals.filter((rival) => rival.task === task && rival.n === n);
      const best = Math.min(...peers.map((rival) => rival[time] || Infinity));
      return { ratio: ms / best, text: `${task} ${n} on ${row}: ${duration(ms)} against ${duration(best)}` };
    })
    .filter(({ ratio }) => ratio > 1)
    .sort((a, b) => b.ratio - a.ratio)
    .slice(0, SHOWN)
    .map(({ ratio, text }) => `${ratio.toFixed(1).padStart(8)}×  ${text}`);
}
