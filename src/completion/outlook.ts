import type { Pausing } from '../chunks.ts';
import { MAX_QUICK_SIZE } from '../limits.ts';
import { freePositions, type Remainder } from './remainder.ts';

const SAMPLED_LINES = 64;

/** About e^(-0.94 n) of the ways to place n rooks are ways to place n queens. */
const DIAGONAL_TOLL = 0.94;

/** A guess at how a problem will behave. It chooses between methods, and never decides an answer. */
export interface Outlook {
  /** The number of solutions, usually within a factor of ten. */
  solutions: number;
  /** The share of open squares in the tightest free row or column. */
  leastOpen: number;
}

/** The ways to place the rooks, by Stirling's formula, less those on closed squares or a shared diagonal. */
function roughCount({ constraints, freeRows }: Remainder, logOpen: number): number {
  const logRooks = freeRows * Math.log(freeRows / Math.E) + Math.log(2 * Math.PI * freeRows) / 2;
  return Math.exp(logRooks + freeRows * logOpen - (DIAGONAL_TOLL * freeRows ** 2) / constraints.n);
}

export function* outlookOf(remainder: Remainder): Pausing<Outlook> {
  const { constraints, freeRows } = remainder;
  if (freeRows === 0) return { solutions: 1, leastOpen: 0 };
  const positions = yield* freePositions(remainder);
  const lines = Math.min(freeRows, SAMPLED_LINES);
  const sampled = (i: number): number => positions[Math.floor((i * freeRows) / lines)];
  const tallies: number[] = new Array(2 * lines).fill(0);
  for (let row = 0; row < lines; row++) {
    for (let column = lines; column < 2 * lines; column++) {
      if (!constraints.allows(sampled(row), sampled(column))) continue;
      tallies[row]++;
      tallies[column]++;
    }
  }
  const logOpen = tallies.reduce((sum, tally) => sum + Math.log(tally / lines), 0) / tallies.length;
  return {
    solutions: roughCount(remainder, logOpen),
    leastOpen: Math.min(...tallies) / lines,
  };
}

/** The bitmask listers are the fastest, but they fill the rows in order and are blind to a tight column. */
export function suitsMasks(n: number, { leastOpen }: Outlook): boolean {
  return n <= MAX_QUICK_SIZE && leastOpen >= 0.5;
}
