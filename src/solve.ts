import { closedForm } from './closed-form.ts';
import { findSolution, randomSolution } from './completion/find.ts';
import { remainderOf } from './completion/remainder.ts';
import { finish, type Job } from './job.ts';
import type { Kernel } from './kernel/kernel.ts';
import { selectKernel } from './kernel/select.ts';
import { MAX_QUICK_SIZE } from './limits.ts';
import { firstBoard } from './listing/batch.ts';
import { listJob } from './listing/list.ts';
import { checkOptions, type Settings, SOLVE_KEYS } from './options.ts';
import { type CheckedProblem, checkProblem, isEmptyBoard } from './problem.ts';
import type { Board, Problem, SolveOptions } from './types.ts';

function firstSolution(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<Board | null> {
  return firstBoard(listJob(kernel, problem, { ...settings, limit: 1n }), problem.n);
}

export function* solveJob(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<Board | null> {
  const { n } = problem;
  if (n === 0) return [];
  if (settings.first) return yield* firstSolution(kernel, problem, settings);
  if (settings.seed === undefined && isEmptyBoard(problem)) {
    // The first solution is the one that textbooks print.
    return yield* n > MAX_QUICK_SIZE ? closedForm(n) : firstSolution(kernel, problem, settings);
  }
  const remainder = yield* remainderOf(problem);
  const find = n >= 4 && isEmptyBoard(problem) ? randomSolution : findSolution;
  return remainder && (yield* find(kernel, remainder, settings.seed ?? 0));
}

/**
 * Finds one solution. `null` is a proof that there is none.
 *
 * @throws {TimeoutError} after `timeout` milliseconds.
 * @example
 * solve(8); // [0, 4, 7, 5, 2, 6, 1, 3]
 * solve({ n: 4, queens: [[0, 2]] }); // [2, 0, 3, 1]
 * solve({ n: 4, queens: [[0, 0]] }); // null
 */
export function solve(problem: Problem, options: SolveOptions = {}): Board | null {
  const checked = checkProblem(problem);
  const settings = checkOptions(options, SOLVE_KEYS);
  return finish(solveJob(selectKernel(settings.backend), checked, settings), settings.timeout);
}
