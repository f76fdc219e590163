import { SOLVE_KEYS } from '../options.ts';
import { checkProblem } from '../problem.ts';
import type { Board, Problem, SolveOptions } from '../types.ts';
import { copyBoard, SMALL_BOARD } from './boards.ts';
import { untilGivenUp } from './giving-up.ts';
import { type AsyncOptions, checkAsyncOptions, mayStartHere } from './options.ts';
import { runTask } from './pool.ts';
import { ifQuick, inSlices } from './slices.ts';
import { jobOf, type Task } from './tasks.ts';

/**
 * `solve` on a worker thread. `null` is a proof that there is no solution.
 *
 * @throws {TimeoutError} after `timeout` milliseconds, or the reason of an aborted `signal`.
 * @example
 * await solveAsync(8, { signal: AbortSignal.timeout(1000) }); // [0, 4, 7, 5, 2, 6, 1, 3]
 */
export async function solveAsync(
  problem: Problem,
  options: SolveOptions & AsyncOptions = {},
): Promise<Board | null> {
  const checked = checkProblem(problem);
  const call = checkAsyncOptions(options, SOLVE_KEYS);
  const task: Task<'solve'> = ['solve', checked, call.settings];
  return untilGivenUp(call, async (signal) => {
    call.report(0, 1);
    const quick = mayStartHere(call, checked.n, SMALL_BOARD) ? await ifQuick(jobOf(task)) : undefined;
    const found = quick === undefined ? await runTask(task, call, signal) : quick;
    const board = found && (await inSlices(copyBoard(found, 0, checked.n), signal));
    signal.throwIfAborted();
    call.report(1, 1);
    return board;
  });
}
