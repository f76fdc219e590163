import { COUNT_KEYS } from '../options.ts';
import { type CheckedProblem, checkProblem } from '../problem.ts';
import type { CountOptions, Problem } from '../types.ts';
import { SMALL_BOARD } from './boards.ts';
import { untilGivenUp } from './giving-up.ts';
import { type AsyncOptions, type Call, checkAsyncOptions, mayStartHere } from './options.ts';
import { runTask } from './pool.ts';
import { runUnits, sumOf } from './runner.ts';
import { ifQuick } from './slices.ts';
import { jobOf, type Task, type TaskName } from './tasks.ts';
import { callingThread } from './thread.ts';
import { allUnits } from './units.ts';

/** Making a plan has no pauses. Past this size it takes too long for the calling thread. */
const QUICK_PLAN_SIZE = 22;

/** This few solutions are found one by one, with no plan. */
const SMALL_LIMIT = 10_000n;

async function countByUnits(problem: CheckedProblem, call: Call, signal: AbortSignal): Promise<bigint> {
  const withPlan = <Name extends TaskName>(task: Task<Name>) =>
    problem.n <= QUICK_PLAN_SIZE ? callingThread.run(task, signal) : runTask(task, call, signal);
  const count = await withPlan(['describe', problem, call.settings]);
  let sum = 0n;
  let done = 0;
  call.report(done, count.units);
  await runUnits(count, allUnits(count), { ...call, signal, timeout: Infinity }, (values) => {
    sum += sumOf(values);
    done += values.size;
    call.report(done, count.units);
  });
  return withPlan(['total', count, sum]);
}

/**
 * `count` on every core.
 *
 * @throws {TimeoutError} after `timeout` milliseconds, or the reason of an aborted `signal`.
 * @example
 * await countAsync(16, { onProgress: ({ done, total }) => console.log(done / total) }); // 14772512n
 */
export async function countAsync(
  problem: Problem,
  options: CountOptions & AsyncOptions = {},
): Promise<bigint> {
  const checked = checkProblem(problem);
  const call = checkAsyncOptions(options, COUNT_KEYS);
  const whole: Task<'count'> = ['count', checked, call.settings];
  const { limit } = call.settings;
  const mayPlan = limit === undefined || limit > SMALL_LIMIT;
  return untilGivenUp(call, async (signal) => {
    const startsHere = mayStartHere(call, checked.n, mayPlan ? QUICK_PLAN_SIZE : SMALL_BOARD);
    const quick = startsHere ? await ifQuick(jobOf(whole)) : undefined;
    signal.throwIfAborted();
    if (quick === undefined && limit === undefined) return countByUnits(checked, call, signal);
    // A count with a limit is one search, which stops when it has enough.
    call.report(0, 1);
    const total = quick ?? (await runTask(whole, call, signal));
    call.report(1, 1);
    return total;
  });
}
