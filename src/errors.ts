/**
 * The search ran out of time. This says nothing about whether there is a solution.
 *
 * @example
 * try {
 *   count(27, { timeout: 10 });
 * } catch (error) {
 *   if (!(error instanceof TimeoutError)) throw error;
 * }
 */
export class TimeoutError extends Error {
  static override name = 'TimeoutError'; // outlasts minifying
  override name = 'TimeoutError';

  constructor(timeout: number) {
    super(`gave up after ${timeout} ms`);
  }
}
