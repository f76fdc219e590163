import { swap } from '../../assembly/portable/arrays.ts';
import { Random } from '../../assembly/portable/random.ts';
import { type Kernel, SEARCH_BUDGET } from '../kernel/kernel.ts';
import { MAX_SEARCHED_ROWS } from '../limits.ts';
import type { Board } from '../types.ts';
import { inChunks, type Pausing } from './chunks.ts';
import { rooksFit } from './matching.ts';
import { freePositions, type Remainder } from './remainder.ts';

/** The complete search gets this many pauses to itself before the rooks are asked. */
const PAUSES_BEFORE_ROOKS = 32;

/** Enough squares for the local search to solve most loose problems. */
function firstEffort(freeRows: number): number {
  return 32 * freeRows + 4096;
}

/** The length of the complete search's first turn. The fewer the rows, the likelier it is to win. */
function firstPauses(freeRows: number): number {
  return Math.ceil(1024 / freeRows);
}

/** The remainder's queens and the new ones. */
function* wholeBoard(
  { board: given, freeRows }: Remainder,
  found: { readonly rows: Int32Array; readonly columns: Int32Array },
): Pausing<Board> {
  const board: Board = new Array(given.length);
  if (freeRows < given.length) {
    yield* inChunks(given.length, (start, end) => {
      for (let row = start; row < end; row++) board[row] = given[row];
    });
  }
  yield* inChunks(freeRows, (start, end) => {
    const { rows, columns } = found;
    for (let i = start; i < end; i++) board[rows[i]] = columns[i];
  });
  return board;
}

function* tryLocally(
  kernel: Kernel,
  remainder: Remainder,
  seed: number,
  effort: number,
): Pausing<Board | undefined> {
  const search = kernel.searchLocally(remainder.constraints, remainder.freeRows, seed);
  try {
    for (let left = effort; left > 0; left -= SEARCH_BUDGET) {
      if (search.run(Math.min(left, SEARCH_BUDGET))) return yield* wholeBoard(remainder, search);
      yield;
    }
  } finally {
    search.release?.();
  }
}

function shuffle(values: Int32Array, random: Random): void {
  for (let i = 1; i < values.length; i++) swap(values, i, random.below(i + 1));
}

/** Settles the problem one way or the other, unless it is too large. Shuffling lets the seed have its say. */
function* decide(kernel: Kernel, remainder: Remainder, seed: number): Pausing<Board | null> {
  const { constraints, freeRows } = remainder;
  if (freeRows > MAX_SEARCHED_ROWS) {
    if (!(yield* rooksFit(remainder))) return null;
    for (;;) yield;
  }
  const positions = yield* freePositions(remainder);
  shuffle(positions.subarray(freeRows), new Random(seed));
  let pauses = 0;
  for (const columns of kernel.complete(constraints, positions, false)) {
    if (columns.length > 0) return yield* wholeBoard(remainder, { rows: positions, columns });
    if (++pauses === PAUSES_BEFORE_ROOKS && !(yield* rooksFit(remainder))) break;
    yield;
  }
  return null;
}

/**
 * One solution, or `null` as a proof that there is none. Nobody can tell a loose problem from a tight one
 * in advance, so the local search and the complete one take turns, each turn twice as long as the last.
 */
export function* findSolution(kernel: Kernel, remainder: Remainder, seed: number): Pausing<Board | null> {
  const { board, freeRows } = remainder;
  if (freeRows === 0) return Array.from(board);
  const seeds = new Random(seed);
  const decision = decide(kernel, remainder, seed);
  try {
    for (let turn = 1; ; turn *= 2) {
      const found = yield* tryLocally(kernel, remainder, seeds.next(), turn * firstEffort(freeRows));
      if (found) return found;
      for (let pause = 0; pause < turn * firstPauses(freeRows); pause++) {
        const step = decision.next();
        if (step.done) return step.value;
        yield;
      }
    }
  } finally {
    decision.return(null);
  }
}

/** A solution of an empty board of 4 or more, by the local search alone: the same on every backend. */
export function* randomSolution(kernel: Kernel, empty: Remainder, seed: number): Pausing<Board> {
  for (const seeds = new Random(seed); ; ) {
    const found = yield* tryLocally(kernel, empty, seeds.next(), firstEffort(empty.freeRows));
    if (found) return found;
  }
}
