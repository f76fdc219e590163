import { batchesOf, checkSearchable, endingsAround, pausesOf } from '../completion/endings.ts';
import { findSolution } from '../completion/find.ts';
import { endingsInOrder } from '../completion/ordered.ts';
import { outlookOf, suitsMasks } from '../completion/outlook.ts';
import { remainderOf, withQueens } from '../completion/remainder.ts';
import type { Listing } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { MAX_QUICK_SIZE, MAX_TINY_SIZE } from '../limits.ts';
import { openSquares } from '../open-squares.ts';
import type { Settings } from '../options.ts';
import { type CheckedProblem, isEmptyBoard, transposeProblem } from '../problem.ts';
import { type Batch, limited, transposed } from './batch.ts';
import { listByClass } from './by-class.ts';
import { classesOf } from './classes.ts';

export type ListSettings = Pick<Settings, 'by' | 'ordered' | 'upToSymmetry' | 'limit'>;

/** Looks for one solution first, which is the quickest way to learn that there is none. */
function* complete(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  const remainder = yield* pausesOf(remainderOf(problem));
  if (!remainder) return;
  // Every solution that starts with columns 0 and 2 is the least of its class, and so are its neighbours.
  const start = settings.upToSymmetry
    ? yield* pausesOf(withQueens(remainder, [0, 1], (row) => 2 * row))
    : remainder;
  const known = yield* pausesOf(findSolution(kernel, start, 0));
  if (!known) return;
  if (suitsMasks(problem.n, yield* pausesOf(outlookOf(remainder)))) {
    yield* kernel.list(openSquares(problem));
  } else if (settings.ordered) {
    yield* batchesOf(endingsInOrder(kernel, remainder));
  } else {
    yield* batchesOf(endingsAround(kernel, remainder, known));
  }
}

function search(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  const { n, queens } = problem;
  if (n <= (settings.ordered && isEmptyBoard(problem) ? MAX_QUICK_SIZE : MAX_TINY_SIZE)) {
    return kernel.list(openSquares(problem));
  }
  if (settings.ordered) checkSearchable(Math.max(n - queens.length, 0));
  return complete(kernel, problem, settings);
}

function listAll(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  const { n } = problem;
  const { by, ordered, upToSymmetry } = settings;
  const byColumn = ordered && by === 'column';
  const hasClasses = n > 1 && isEmptyBoard(problem);
  if (hasClasses && !byColumn && n <= MAX_QUICK_SIZE) {
    if (upToSymmetry) return listByClass(kernel, n, 'least');
    if (!ordered && n > MAX_TINY_SIZE) return listByClass(kernel, n, 'all');
  }
  const all = byColumn
    ? transposed(search(kernel, transposeProblem(problem), settings), n)
    : search(kernel, problem, settings);
  return hasClasses && upToSymmetry ? classesOf(all, n, 'least') : all;
}

/** Lists the solutions of a board of 1 or more rows. */
export function listJob(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  return limited(listAll(kernel, problem, settings), problem.n, settings.limit);
}
