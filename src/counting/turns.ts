import { lowestBit } from '../../assembly/portable/bits.ts';
import type { Job } from '../job.ts';

/** This many last orbits are searched without a pause, in a few milliseconds at most. */
const ORBITS_WITHOUT_PAUSE = 5;

/**
 * Counts the solutions that a turn leaves as they are, by placing whole orbits of queens.
 *
 * A half turn pairs line i with line n - 1 - i, and likewise the diagonals, so an orbit takes one pair of
 * each kind. A quarter turn also swaps the kinds: rows with columns, and sums with differences.
 */
function* countFixed(n: number, quarter: boolean): Job<bigint> {
  const pairs = n >> 1;
  const orbits = quarter ? pairs / 2 : pairs;
  if (!Number.isInteger(orbits)) return 0n;

  // For a queen in the upper half, the pairs that its orbit takes: rows and columns, sums, differences.
  // Pairs of lines are numbered from the centre, where queens attack the most.
  const moves = Array.from({ length: pairs }, (_, down) => {
    const row = pairs - 1 - down;
    const taken: number[] = [];
    // The first queen keeps to the left, and stands for her mirror image too.
    for (let column = 0; column < (down === 0 ? pairs : n); column++) {
      const across = pairs - 1 - Math.min(column, n - 1 - column);
      const sum = 1 << Math.abs(row + column - (n - 1));
      const difference = 1 << Math.abs(row - column);
      // An orbit on a long diagonal or in the middle column attacks itself.
      if (sum === 1 || difference === 1 || across < 0 || (quarter && sum === difference)) continue;
      const lines = (1 << down) | (1 << (quarter ? across : across + 16));
      taken.push(lines, quarter ? sum | difference : sum, quarter ? 0 : difference);
    }
    return Int32Array.from(taken);
  });

  function count(left: number, lines: number, sums: number, differences: number): number {
    if (left === 0) return 1;
    const row = moves[lowestBit(~lines)];
    let found = 0;
    for (let i = 0; i < row.length; i += 3) {
      if ((lines & row[i]) | (sums & row[i + 1]) | (differences & row[i + 2])) continue;
      found += count(left - 1, lines | row[i], sums | row[i + 1], differences | row[i + 2]);
    }
    return found;
  }

  function* countWithPauses(left: number, lines: number, sums: number, differences: number): Job<number> {
    if (left <= ORBITS_WITHOUT_PAUSE) return count(left, lines, sums, differences);
    const row = moves[lowestBit(~lines)];
    let found = 0;
    for (let i = 0; i < row.length; i += 3) {
      if ((lines & row[i]) | (sums & row[i + 1]) | (differences & row[i + 2])) continue;
      found += yield* countWithPauses(left - 1, lines | row[i], sums | row[i + 1], differences | row[i + 2]);
    }
    yield;
    return found;
  }

  return 2n * BigInt(yield* countWithPauses(orbits, 0, 0, 0));
}

/** How many solutions each of the three turns fixes, added up. */
export function* countTurnInvariant(n: number): Job<bigint> {
  return (yield* countFixed(n, false)) + 2n * (yield* countFixed(n, true));
}
