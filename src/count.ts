import { endingsAround } from './completion/endings.ts';
import { findSolution } from './completion/find.ts';
import { outlookOf, suitsMasks } from './completion/outlook.ts';
import { type Remainder, remainderOf } from './completion/remainder.ts';
import { countByMirror } from './counting/mirror.ts';
import { type Plan, planCount } from './counting/plan.ts';
import { finish, type Job } from './job.ts';
import type { Kernel } from './kernel/kernel.ts';
import { selectKernel } from './kernel/select.ts';
import {
  MAX_CONSTRAINED_COUNT_SIZE,
  MAX_COUNT_SIZE,
  MAX_SEARCHED_SOLUTIONS,
  MAX_TINY_SIZE,
} from './limits.ts';
import { countBoards } from './listing/batch.ts';
import { listJob } from './listing/list.ts';
import { COUNT_KEYS, checkOptions, type Settings } from './options.ts';
import { type CheckedProblem, checkProblem, checkSymmetric, isEmptyBoard } from './problem.ts';
import type { CountOptions, Problem } from './types.ts';
import { checkInteger } from './validate.ts';

/** An estimate alone refuses no count: the search must also find solutions in plenty. */
const PLENTY = 10_000;

/** Fitted to timings: how many solutions a search finds while the colour split counts them all. */
function splitCost({ n, queens }: CheckedProblem): number {
  return (300_000 * 4.4 ** (n - 17)) / 2.5 ** new Set(queens.map(([row]) => row)).size;
}

function largestSplit(problem: CheckedProblem): number {
  return isEmptyBoard(problem) ? MAX_COUNT_SIZE : MAX_CONSTRAINED_COUNT_SIZE;
}

function expectedSolutions(problem: CheckedProblem): number {
  const remainder = finish(remainderOf(problem), Infinity);
  return remainder ? finish(outlookOf(remainder), Infinity).solutions : 0;
}

/** The colour split, if it is quicker than finding the solutions one by one, up to the limit. */
function splitIfQuicker(problem: CheckedProblem, { limit, upToSymmetry }: Settings): Plan | undefined {
  const { n } = problem;
  const wanted = Number(limit ?? Infinity);
  const isEmpty = isEmptyBoard(problem);
  if (upToSymmetry) checkSymmetric(problem);
  if (isEmpty && wanted > MAX_SEARCHED_SOLUTIONS) checkInteger('n for count', n, 0, MAX_COUNT_SIZE);
  if (n <= MAX_TINY_SIZE || n > largestSplit(problem)) return undefined;
  const cost = splitCost(problem);
  if (wanted < cost || (!isEmpty && expectedSolutions(problem) < cost)) return undefined;
  return planCount(problem, upToSymmetry);
}

/** The units of a count that is worth splitting, or undefined for one that is a single search. */
export function choosePlan(problem: CheckedProblem, settings: Settings): Plan | undefined {
  const plan = splitIfQuicker(problem, settings);
  return settings.limit === undefined ? plan : undefined;
}

/** Counts by the complete search, without writing out the boards. It may pass `wanted`. */
function* countEndings(kernel: Kernel, remainder: Remainder, wanted: number, expected: number): Job<bigint> {
  const known = yield* findSolution(kernel, remainder, 0);
  if (!known) return 0n;
  const isHopeless =
    remainder.constraints.n > MAX_CONSTRAINED_COUNT_SIZE &&
    Math.min(wanted, expected) > MAX_SEARCHED_SOLUTIONS;
  let found = 0;
  for (const endings of endingsAround(kernel, remainder, known)) {
    found += endings?.count ?? 0;
    if (found >= wanted) break;
    if (isHopeless && found > PLENTY) {
      throw new RangeError(
        `n for count must be at most ${MAX_CONSTRAINED_COUNT_SIZE} with so few constraints and no small limit, got ${known.length}`,
      );
    }
    yield;
  }
  return BigInt(found);
}

/** The count, or any number from the limit up if the count reaches it. */
function* countToLimit(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<bigint> {
  const { n } = problem;
  const plan = splitIfQuicker(problem, settings);
  if (plan) return plan.total(yield* plan.sum(kernel, 0, plan.units));
  if (n === 0 || settings.limit === 0n) return 1n;
  if (n <= MAX_TINY_SIZE && !settings.upToSymmetry && isEmptyBoard(problem)) return countByMirror(kernel, n);
  if (n > MAX_TINY_SIZE && !settings.upToSymmetry) {
    const remainder = yield* remainderOf(problem);
    if (!remainder) return 0n;
    const outlook = yield* outlookOf(remainder);
    const wanted = Number(settings.limit ?? Infinity);
    if (!suitsMasks(n, outlook)) return yield* countEndings(kernel, remainder, wanted, outlook.solutions);
  }
  return yield* countBoards(listJob(kernel, problem, { ...settings, ordered: false }), n);
}

export function* countJob(kernel: Kernel, problem: CheckedProblem, settings: Settings): Job<bigint> {
  const found = yield* countToLimit(kernel, problem, settings);
  return settings.limit !== undefined && settings.limit < found ? settings.limit : found;
}

/**
 * Counts the solutions.
 *
 * @throws {RangeError} for a board past 29 that has too many solutions ever to count, unless `limit` is small.
 * @throws {TimeoutError} after `timeout` milliseconds.
 * @example
 * count(12); // 14200n
 * count({ n: 8, queens: [[0, 0], [1, 4]] }, { limit: 2 }); // 1n: the solution is unique
 */
export function count(problem: Problem, options: CountOptions = {}): bigint {
  const checked = checkProblem(problem);
  const settings = checkOptions(options, COUNT_KEYS);
  return finish(countJob(selectKernel(settings.backend), checked, settings), settings.timeout);
}
