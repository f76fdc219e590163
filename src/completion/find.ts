import { Random } from '../../assembly/portable/random.ts';
import { inChunks, type Pausing, shuffle } from '../chunks.ts';
import { type Kernel, SEARCH_BUDGET } from '../kernel/kernel.ts';
import { MAX_SEARCHED_ROWS } from '../limits.ts';
import type { Board } from '../types.ts';
import { rooksFit } from './matching.ts';
import { freePositions, type Remainder } from './remainder.ts';

/** Enough squares for the local search to solve most loose problems. */
function firstEffort(freeRows: number): number {
  return 32 * freeRows + 2048;
}

/** The complete search's first turn, in pauses: as long as the local search's, and longer on few rows. */
function firstPauses(freeRows: number): number {
  return Math.ceil(Math.max(firstEffort(freeRows) / SEARCH_BUDGET, (128 / freeRows) ** 3));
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

/** Settles the problem one way or the other, unless it is too large. Shuffling lets the seed have its say. */
function* decide(kernel: Kernel, remainder: Remainder, seed: number): Pausing<Board | null> {
  const { constraints, freeRows } = remainder;
  if (!(yield* rooksFit(remainder))) return null;
  while (freeRows > MAX_SEARCHED_ROWS) yield;
  const positions = yield* freePositions(remainder);
  yield* shuffle(positions.subarray(freeRows), seed);
  for (const columns of kernel.complete(constraints, positions, false)) {
    if (columns.length > 0) return yield* wholeBoard(remainder, { rows: positions, columns });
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
