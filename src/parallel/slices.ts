import type { Job } from '../job.ts';
import { nextTask } from './host.ts';

/** How long a job keeps the thread before the event loop has a turn, in milliseconds. */
export const SLICE = 10;

let lastTurn: Promise<void> | undefined;

/** Waits for a turn. Each has a task to itself, so many jobs at once block no longer than one. */
export function nextTurn(): Promise<void> {
  lastTurn = lastTurn?.then(nextTask) ?? nextTask();
  return lastTurn;
}

/** Runs a job until it is done or a slice has passed. */
function runSlice<Result>(job: Job<Result>): IteratorResult<unknown, Result> {
  const end = performance.now() + SLICE;
  let step = job.next();
  while (!step.done && performance.now() < end) step = job.next();
  return step;
}

/** Runs a job on this thread without blocking it. */
export async function inSlices<Result>(job: Job<Result>, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    await nextTurn();
    // Throwing into the job lets it release its memory.
    if (signal?.aborted) job.throw(signal.reason);
    const step = runSlice(job);
    if (step.done) return step.value;
  }
}

/** Gives a job one slice, which is less than a worker takes to start. Undefined if that was not enough. */
export async function ifQuick<Result>(job: Job<Result>): Promise<Result | undefined> {
  await nextTurn();
  const step = runSlice(job);
  if (step.done) return step.value;
  job.return(undefined as never);
  return undefined;
}
