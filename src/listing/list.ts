import type { Listing } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { MAX_MASK_SIZE } from '../limits.ts';
import { openSquares } from '../open-squares.ts';
import type { Settings } from '../options.ts';
import { type CheckedProblem, isEmptyBoard, transposeProblem } from '../problem.ts';
import { type Batch, limited, transposed } from './batch.ts';
import { classesOf } from './images.ts';
import { leastCandidates } from './least-candidates.ts';

export type ListSettings = Pick<Settings, 'by' | 'ordered' | 'upToSymmetry' | 'limit'>;

function search(kernel: Kernel, problem: CheckedProblem): Listing<Batch> {
  if (problem.n > MAX_MASK_SIZE) throw new RangeError(`n must be at most ${MAX_MASK_SIZE}, got ${problem.n}`);
  return kernel.list(openSquares(problem));
}

function listAll(
  kernel: Kernel,
  problem: CheckedProblem,
  { by, ordered, upToSymmetry }: ListSettings,
): Listing<Batch> {
  const { n } = problem;
  const byColumn = ordered && by === 'column';
  const hasClasses = n > 1 && isEmptyBoard(problem);
  if (hasClasses && n <= MAX_MASK_SIZE && !byColumn && (upToSymmetry || !ordered)) {
    return classesOf(leastCandidates(kernel, n), n, upToSymmetry ? 'least' : 'all');
  }
  const all = byColumn ? transposed(search(kernel, transposeProblem(problem)), n) : search(kernel, problem);
  return hasClasses && upToSymmetry ? classesOf(all, n, 'least') : all;
}

/** Lists the solutions of a board of 1 or more rows. */
export function listJob(kernel: Kernel, problem: CheckedProblem, settings: ListSettings): Listing<Batch> {
  return limited(listAll(kernel, problem, settings), problem.n, settings.limit);
}
