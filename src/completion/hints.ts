import { finish, type Job } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { selectKernel } from '../kernel/select.ts';
import { MAX_HINTED_ROWS, MAX_TINY_SIZE } from '../limits.ts';
import { openSquares } from '../open-squares.ts';
import { checkOptions, SEARCH_KEYS } from '../options.ts';
import { type CheckedProblem, checkProblem } from '../problem.ts';
import type { Board, Problem, SearchOptions, Square } from '../types.ts';
import { checkInteger } from '../validate.ts';
import { findSolution } from './find.ts';
import { freePositions, remainderOf, withQueens } from './remainder.ts';

/** A tiny board's solutions are all listed sooner than a few are searched for. */
function hintsByListing(kernel: Kernel, problem: CheckedProblem): Square[] {
  const { n, queens } = problem;
  const used = new Int32Array(n);
  for (const batch of kernel.list(openSquares(problem))) {
    for (let i = 0; i < batch.length; i++) used[i % n] |= 1 << batch[i];
  }
  for (const [row] of queens) used[row] = 0;
  const found: Square[] = [];
  used.forEach((columns, row) => {
    for (let column = 0; column < n; column++) if ((columns >> column) & 1) found.push([row, column]);
  });
  return found;
}

/** Asks for a solution through each open square in turn. Every answer vouches for all its other squares too. */
function* hintsJob(kernel: Kernel, problem: CheckedProblem): Job<Square[]> {
  if (problem.n > 0 && problem.n <= MAX_TINY_SIZE) return hintsByListing(kernel, problem);
  const remainder = yield* remainderOf(problem);
  if (!remainder) return [];
  const { constraints, freeRows } = remainder;
  checkInteger('the number of free rows for hints', freeRows, 0, MAX_HINTED_ROWS);
  const positions = yield* freePositions(remainder);
  const rows = positions.subarray(0, freeRows);
  const columns = positions.subarray(freeRows);
  const columnIndex = new Map(Array.from(columns, (column, index) => [column, index]));
  const vouched = new Uint8Array(freeRows * freeRows);
  const vouchFor = (board: Board | null): boolean => {
    for (let i = 0; board && i < freeRows; i++) {
      vouched[i * freeRows + (columnIndex.get(board[rows[i]]) as number)] = 1;
    }
    return board !== null;
  };

  if (!vouchFor(yield* findSolution(kernel, remainder, 0))) return [];
  const found: Square[] = [];
  let index = 0;
  for (const row of rows) {
    for (const column of columns) {
      if (!vouched[index] && constraints.allows(row, column)) {
        vouchFor(yield* findSolution(kernel, yield* withQueens(remainder, [row], () => column), index));
        yield;
      }
      if (vouched[index++]) found.push([row, column]);
    }
    yield;
  }
  return found;
}

/**
 * The empty squares that belong to at least one solution, row by row. A square that is merely safe may
 * belong to none.
 *
 * @throws {TimeoutError} after `timeout` milliseconds.
 * @example
 * hints({ n: 4, queens: [[0, 1]] }); // [[1, 3], [2, 0], [3, 2]]
 */
export function hints(problem: Problem, options: SearchOptions = {}): Square[] {
  const checked = checkProblem(problem);
  const { backend, timeout } = checkOptions(options, SEARCH_KEYS);
  return finish(hintsJob(selectKernel(backend), checked), timeout);
}
