import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { nameOf } from '../checkpoint/tally.ts';
import { untilGivenUp } from '../parallel/giving-up.ts';
import { describeCount } from '../parallel/units.ts';
import { checkProblem } from '../problem.ts';
import { withRedis } from '../queue/connection.ts';
import { POLL_INTERVAL, QueuedCount } from '../queue/queued-count.ts';
import { workOn } from '../queue/work.ts';
import type { ProblemObject } from '../types.ts';
import { conclude } from './checkpoints.ts';
import { type CountFlags, checkFlags, printResult } from './count.ts';
import { remark } from './exit.ts';
import { withProgressBar } from './progress-bar.ts';

interface QueueFlags extends CountFlags {
  redis: string;
  name: string;
}

/** Runs `use` with a connection to the server, until the flags' timeout. */
function withServer(
  flags: QueueFlags,
  use: (redis: Redis, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  const call = checkFlags(flags);
  return withRedis(flags.redis, remark, (redis) => untilGivenUp(call, (signal) => use(redis, signal)));
}

function withCount(
  flags: QueueFlags,
  use: (queued: QueuedCount, signal: AbortSignal) => Promise<void>,
): Promise<void> {
  return withServer(flags, async (redis, signal) => {
    const queued = await QueuedCount.find(redis, flags.name);
    if (!queued) throw new Error(`the server has no count named "${flags.name}". Submit one first`);
    await use(queued, signal);
  });
}

export function submit(problem: ProblemObject, flags: QueueFlags): Promise<void> {
  const wanted = describeCount(checkProblem(problem), checkFlags(flags).settings);
  return withServer(flags, async (redis) => {
    const queued = await QueuedCount.create(redis, flags.name, wanted);
    const missing = await queued.enqueueMissing();
    remark(`${nameOf(queued.count)}: ${missing} of ${queued.count.units} units are on the queue.`);
  });
}

export function work(flags: QueueFlags): Promise<void> {
  return withServer(flags, async (redis, signal) => {
    let queued = await QueuedCount.find(redis, flags.name);
    if (!queued) remark(`Waiting for a count named "${flags.name}".`);
    while (!queued) {
      await sleep(POLL_INTERVAL, undefined, { signal });
      queued = await QueuedCount.find(redis, flags.name);
    }
    remark(`Working on ${nameOf(queued.count)}.`);
    const computed = await workOn(queued, { ...checkFlags(flags), signal });
    remark(`The count is done. This worker computed ${computed} of its ${queued.count.units} units.`);
  });
}

export function status(flags: QueueFlags): Promise<void> {
  return withCount(flags, async (queued) => {
    const { done, total } = await queued.progress();
    const { active, waiting } = await queued.jobCounts();
    printResult(
      `${nameOf(queued.count)}: ${done} of ${total} units done, ${active} running, ${waiting} waiting`,
    );
  });
}

export function collect(flags: QueueFlags & { wait?: boolean; output?: string }): Promise<void> {
  return withCount(flags, async (queued, signal) => {
    if (flags.wait) await withProgressBar((report) => queued.watch(report, signal));
    await conclude('the queue', await queued.tally(), flags.output);
  });
}

export function remove(flags: QueueFlags & { force?: boolean }): Promise<void> {
  return withCount(flags, async (queued) => {
    const { done, total } = await queued.progress();
    if (done < total && !flags.force) {
      throw new Error(
        `the count is unfinished, with ${done} of ${total} units done. Add --force to delete it`,
      );
    }
    await queued.remove();
    remark(`Removed ${nameOf(queued.count)}.`);
  });
}
