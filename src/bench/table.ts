import type { Timing } from './task.ts';

export interface Result extends Timing {
  task: string;
  n: number;
  row: string;
  method: string;
}

const WIDTHS = [8, 9, 9, 8, 9, 8, 7];
const threeDigits = new Intl.NumberFormat('en', { maximumSignificantDigits: 3, useGrouping: false }).format;

export function duration(ms: number | undefined): string {
  if (ms === undefined) return '';
  if (ms < 1) return `${threeDigits(ms * 1000)} µs`;
  return ms < 1000 ? `${threeDigits(ms)} ms` : `${threeDigits(ms / 1000)} s`;
}

function ratio(ms: number | undefined, baseMs: number | undefined): string {
  return ms && baseMs ? `${threeDigits(ms / baseMs)}×` : '';
}

function line(cells: string[]): string {
  return cells.map((cell, column) => cell.padStart(WIDTHS[column] ?? 0)).join('  ');
}

export function heading(name: string, about: string): string {
  return `\n${name}: ${about}\n${line(['n', 'row', 'first', 'ratio', 'warm', 'ratio', 'peak', 'method'])}`;
}

/** One line of the table, with its times as ratios of those of `base`. */
export function resultLine(result: Result, base: Result): string {
  const { n, row, firstMs, warmMs, peakMb, method } = result;
  return line([
    result === base ? String(n) : '',
    row,
    duration(firstMs),
    ratio(firstMs, base.firstMs),
    duration(warmMs),
    ratio(warmMs, base.warmMs),
    peakMb ? `${Math.round(peakMb)} MB` : '',
    method,
  ]);
}
