import { closedForm } from './closed-form.ts';
import { finish, type Job } from './job.ts';
import type { Kernel } from './kernel/kernel.ts';
import { selectKernel } from './kernel/select.ts';
import { firstBoard } from './listing/batch.ts';
import { listJob } from './listing/list.ts';
import { checkOptions, type Settings, SOLVE_KEYS } from './options.ts';
import { type CheckedProblem, checkProblem, isEmptyBoard } from './problem.ts';
import type { Board, Problem, SolveOptions } from './types.ts';

/** Up to here an empty board's first solution is quick to find, and it is the one that textbooks print. */
const MAX_FIRST_BY_DEFAULT = 25;

export function* solveJob(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<Board | null> {
  const { n } = problem;
  if (n === 0) return [];
  if (n > MAX_FIRST_BY_DEFAULT && !settings.first && isEmptyBoard(problem)) return closedForm(n);
  return yield* firstBoard(listJob(kernel, problem, { ...settings, limit: 1n }), n);
}

/**
 * Finds one solution. `null` is a proof that there is none.
 *
 * @throws {TimeoutError} after `timeout` milliseconds.
 * @example
 * solve(8); // [0, 4, 7, 5, 2, 6, 1, 3]
 */
export function solve(problem: Problem, options: SolveOptions = {}): Board | null {
  const checked = checkProblem(problem);
  const settings = checkOptions(options, SOLVE_KEYS);
  return finish(solveJob(selectKernel(settings.backend), checked, settings), settings.timeout);
}
