import { allEndings, batchesOf, checkSearchable, endingsAround, pausesOf } from '../completion/endings.ts';
import { findSolution } from '../completion/find.ts';
import { outlookOf, suitsMasks } from '../completion/outlook.ts';
import { remainderOf } from '../completion/remainder.ts';
import { symmetries } from '../completion/symmetries.ts';
import type { Listing } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { MAX_MASK_SIZE, MAX_QUICK_SIZE, MAX_TINY_SIZE } from '../limits.ts';
import { openSquares } from '../open-squares.ts';
import type { Settings } from '../options.ts';
import { type CheckedProblem, isEmptyBoard, transposeProblem } from '../problem.ts';
import { type Batch, limited, transposed } from './batch.ts';
import { classesOf } from './images.ts';
import { leastCandidates } from './least-candidates.ts';

export type ListSettings = Pick<Settings, 'by' | 'ordered' | 'upToSymmetry' | 'limit'>;

/** Looks for one solution first, which is the quickest way to learn that there is none. */
function* complete(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  const remainder = yield* pausesOf(remainderOf(problem));
  const known = remainder && (yield* pausesOf(findSolution(kernel, remainder, 0)));
  if (!known) return;
  if (suitsMasks(problem.n, yield* pausesOf(outlookOf(remainder)))) {
    yield* kernel.list(openSquares(problem));
  } else if (settings.ordered) {
    yield* batchesOf(allEndings(kernel, remainder, true));
  } else {
    // Most of a least board's neighbours are least too.
    yield* batchesOf(endingsAround(kernel, remainder, settings.upToSymmetry ? symmetries(known)[0] : known));
  }
}

function search(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  const { n, queens } = problem;
  if (n <= (settings.ordered && isEmptyBoard(problem) ? MAX_MASK_SIZE : MAX_TINY_SIZE)) {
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
  const byClass = ordered ? upToSymmetry && !byColumn && n <= MAX_MASK_SIZE : n <= MAX_QUICK_SIZE;
  if (hasClasses && byClass) return classesOf(leastCandidates(kernel, n), n, upToSymmetry ? 'least' : 'all');
  const all = byColumn
    ? transposed(search(kernel, transposeProblem(problem), settings), n)
    : search(kernel, problem, settings);
  return hasClasses && upToSymmetry ? classesOf(all, n, 'least') : all;
}

/** Lists the solutions of a board of 1 or more rows. */
export function listJob(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  return limited(listAll(kernel, problem, settings), problem.n, settings.limit);
}
