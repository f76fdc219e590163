import type { Settings } from '../options.ts';
import { untilGivenUp } from './giving-up.ts';
import { type Crew, runTask } from './pool.ts';
import { type Count, spread } from './units.ts';

/** Quick units go out several at a time, about this many milliseconds' worth, to spare messages. */
const HANDOUT_TIME = 30;
const LARGEST_HANDOUT = 256;

export interface RunOptions extends Crew, Pick<Settings, 'backend' | 'timeout'> {
  signal?: AbortSignal;
}

/** The values of some units, by unit. */
export type Values = Map<number, bigint>;

/**
 * Computes some units of a count on worker threads, and hands over their values as they come. Threads,
 * checkpoints, shards and the queue all count through here. If `onValues` throws, the run stops.
 */
export function runUnits(
  count: Count,
  units: readonly number[],
  options: RunOptions,
  onValues: (values: Values) => void | Promise<void>,
): Promise<void> {
  const waiting = spread(units);
  const lanes = Math.min(options.threads, units.length);
  let handedOut = 0;
  let returned = 0;
  let workTime = 0;

  /** Grows with the evidence that units are quick, and shrinks at the end so that all finish together. */
  function handoutSize(): number {
    const affordable = returned && (HANDOUT_TIME * returned) / workTime;
    const fairShare = (waiting.length - handedOut) / (4 * lanes);
    return Math.max(1, Math.floor(Math.min(affordable, returned / 8, fairShare, LARGEST_HANDOUT)));
  }

  async function lane(signal: AbortSignal): Promise<void> {
    while (handedOut < waiting.length) {
      const handout = waiting.slice(handedOut, handedOut + handoutSize());
      handedOut += handout.length;
      const start = performance.now();
      const values = await runTask(['units', count, handout, options.backend], options, signal);
      signal.throwIfAborted();
      workTime += performance.now() - start;
      returned += handout.length;
      await onValues(new Map(handout.map((unit, i) => [unit, values[i]])));
    }
  }

  return untilGivenUp(options, async (signal) => {
    // Each lane gets a signal of its own, as Node warns when one signal has many listeners.
    const controllers = Array.from({ length: lanes }, () => new AbortController());
    signal.addEventListener('abort', () => {
      for (const controller of controllers) controller.abort(signal.reason);
    });
    await Promise.all(controllers.map((controller) => lane(controller.signal)));
  });
}

export function sumOf(values: Values): bigint {
  let sum = 0n;
  for (const value of values.values()) sum += value;
  return sum;
}
