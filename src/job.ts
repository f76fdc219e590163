import { TimeoutError } from './errors.ts';

/**
 * Work that pauses every few milliseconds at most. Whoever drives it decides what a pause is for: a look
 * at the clock, a turn of the event loop, or a good moment to give up.
 */
export type Job<Result> = Generator<unknown, Result, void>;

/** A job that yields boards as it goes, n columns a board, each batch a fresh array. An empty one is a pause. */
export type Listing<Batch = Uint8Array> = Generator<Batch, void, void>;

/** Runs a job on this thread. */
export function finish<Result>(job: Job<Result>, timeout: number): Result {
  const deadline = timeout === Infinity ? timeout : performance.now() + timeout;
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
    // Throwing into the job lets it release its memory.
    if (deadline !== Infinity && performance.now() >= deadline) job.throw(new TimeoutError(timeout));
  }
}

/** Drops a listing's pauses. The clock stands still while the consumer has a batch. */
export function* drain<Batch extends ArrayLike<number>>(
  listing: Listing<Batch>,
  timeout: number,
): Listing<Batch> {
  const now = timeout === Infinity ? () => 0 : () => performance.now();
  let spent = 0;
  let resumed = now();
  for (const batch of listing) {
    if (spent >= timeout && spent > 0) throw new TimeoutError(timeout);
    spent += now() - resumed;
    if (batch.length > 0) yield batch;
    resumed = now();
  }
}
