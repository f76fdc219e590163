import { TimeoutError } from '../errors.ts';

/** A longer delay overflows a timer, which then fires at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

/** When to give up. `spent` is the part of the timeout that earlier work has used. */
export interface Patience {
  signal?: AbortSignal;
  timeout: number;
  spent?: number;
}

/**
 * Runs `work`, and rejects the moment the caller aborts or time is up, however long the work takes to
 * notice. The work's own signal is aborted whenever this settles, so nothing of it runs on.
 */
export async function untilGivenUp<Result>(
  { signal, timeout, spent = 0 }: Patience,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let onAbort!: () => void;
  const givenUp = new Promise<never>((_, reject) => {
    const wait = (left: number): void => {
      const ring = () =>
        left > LONGEST_DELAY ? wait(left - LONGEST_DELAY) : reject(new TimeoutError(timeout));
      timer = setTimeout(ring, Math.min(left, LONGEST_DELAY));
    };
    if (timeout !== Infinity) wait(Math.max(timeout - spent, 0));
    onAbort = () => reject(signal?.reason);
    signal?.addEventListener('abort', onAbort);
  });
  try {
    return await Promise.race([givenUp, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', onAbort);
    // Any reason will do, and the default one costs a stack trace.
    controller.abort('settled');
  }
}
