import { drain, type Listing } from './job.ts';
import { selectKernel } from './kernel/select.ts';
import { MAX_BATCH_SIZE } from './limits.ts';
import { type Batch, boardAt } from './listing/batch.ts';
import { listJob } from './listing/list.ts';
import { checkOptions, LIST_KEYS } from './options.ts';
import { type CheckedProblem, checkProblem, checkSymmetric } from './problem.ts';
import type { Board, ListOptions, Problem } from './types.ts';
import { checkInteger } from './validate.ts';

function* boardsOf(listing: Listing<Batch>, n: number): Listing<Board> {
  for (const batch of listing) {
    for (let start = 0; start < batch.length; start += n) yield boardAt(batch, start, n);
  }
}

function list(problem: CheckedProblem, options: ListOptions): Listing<Batch> {
  const settings = checkOptions(options, LIST_KEYS);
  if (settings.upToSymmetry) checkSymmetric(problem);
  return drain(listJob(selectKernel(settings.backend), problem, settings), settings.timeout);
}

/**
 * Lists the solutions lazily, in lexicographic order.
 *
 * @throws {TimeoutError} once `timeout` milliseconds have gone into the search.
 * @example
 * [...solutions(4)]; // [[1, 3, 0, 2], [2, 0, 3, 1]]
 */
export function solutions(problem: Problem, options: ListOptions = {}): IterableIterator<Board> {
  const checked = checkProblem(problem);
  // The one solution of no rows takes no room, so no batch can hold it.
  if (checked.n === 0) return (checkOptions(options, LIST_KEYS).limit === 0n ? [] : [[]]).values();
  return boardsOf(list(checked, options), checked.n);
}

/**
 * Lists the same boards as `solutions` in bulk: each array is the caller's own and holds many boards, n
 * bytes a board. For n from 1 to 256.
 *
 * @example
 * [...batches(4)]; // [Uint8Array.of(1, 3, 0, 2, 2, 0, 3, 1)]
 */
export function batches(problem: Problem, options: ListOptions = {}): IterableIterator<Uint8Array> {
  const checked = checkProblem(problem);
  checkInteger('n for batches', checked.n, 1, MAX_BATCH_SIZE);
  return list(checked, options) as Listing;
}
