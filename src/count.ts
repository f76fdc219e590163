import { type Plan, planCount } from './counting/plan.ts';
import { finish, type Job } from './job.ts';
import type { Kernel } from './kernel/kernel.ts';
import { selectKernel } from './kernel/select.ts';
import { MAX_COUNT_SIZE } from './limits.ts';
import { countBoards } from './listing/batch.ts';
import { listJob } from './listing/list.ts';
import { COUNT_KEYS, checkOptions, type Settings } from './options.ts';
import { type CheckedProblem, checkProblem, checkSymmetric } from './problem.ts';
import type { CountOptions, Problem } from './types.ts';
import { checkInteger } from './validate.ts';

/** Below this size, listing the boards takes less time than planning a colour split. */
const MIN_SPLIT_SIZE = 11;

/** The units of a count that is worth splitting, or undefined for one that is a single search. */
export function choosePlan(problem: CheckedProblem, settings: Settings): Plan | undefined {
  if (settings.upToSymmetry) checkSymmetric(problem);
  if (problem.n < MIN_SPLIT_SIZE || settings.limit !== undefined) return undefined;
  checkInteger('n for count', problem.n, 0, MAX_COUNT_SIZE);
  return planCount(problem, settings.upToSymmetry);
}

export function* countJob(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<bigint> {
  const plan = choosePlan(problem, settings);
  if (plan) return plan.total(yield* plan.sum(kernel, 0, plan.units));
  if (problem.n === 0) return settings.limit === 0n ? 0n : 1n;
  return yield* countBoards(listJob(kernel, problem, { ...settings, ordered: false }), problem.n);
}

/**
 * Counts the solutions.
 *
 * @throws {TimeoutError} after `timeout` milliseconds.
 * @example
 * count(12); // 14200n
 */
export function count(problem: Problem, options: CountOptions = {}): bigint {
  const checked = checkProblem(problem);
  const settings = checkOptions(options, COUNT_KEYS);
  return finish(countJob(selectKernel(settings.backend), checked, settings), settings.timeout);
}
