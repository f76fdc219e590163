import type { Progress } from './options.ts';

/** Workers start and compile during this many milliseconds, which therefore say little of the pace. */
const WARM_UP = 150;

/** Makes a function that is told of each step of a run, and estimates the milliseconds left once it can. */
export function timeLeftEstimator(): (progress: Progress) => number | undefined {
  let start: number | undefined;
  let origin = { done: 0, time: 0 };
  return ({ done, total }) => {
    const time = performance.now();
    start ??= time;
    if (time - start < WARM_UP) origin = { done, time };
    if (done <= origin.done) return undefined;
    // The units are spread, so the mean of all so far is a better guide than the latest few.
    return ((time - origin.time) / (done - origin.done)) * (total - done);
  };
}
