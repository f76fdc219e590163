import { jsKernel } from '../kernel/js.ts';
import { selectKernel } from '../kernel/select.ts';
import { type Batch, boardAt } from '../listing/batch.ts';
import { listJob } from '../listing/list.ts';
import { LIST_KEYS } from '../options.ts';
import { type CheckedProblem, checkProblem, checkSymmetric } from '../problem.ts';
import { solutions } from '../solutions.ts';
import type { Board, ListOptions, Problem } from '../types.ts';
import { copyBoard, SMALL_BOARD } from './boards.ts';
import { untilGivenUp } from './giving-up.ts';
import { type AsyncOptions, type Call, checkAsyncOptions, mayStartHere } from './options.ts';
import { RemoteListing } from './remote-listing.ts';
import { ifQuick, inSlices, nextTurn, SLICE } from './slices.ts';
import { isSplittable, SplitListing } from './split-listing.ts';
import { deliver } from './tasks.ts';

/** The clock is read once for this many boards. */
const BOARDS_WITHOUT_PAUSE = 64;

type Source = RemoteListing | SplitListing;

let abandoned: FinalizationRegistry<Source> | undefined;

/** All of a short listing, or undefined. */
async function listIfQuick(problem: CheckedProblem, call: Call): Promise<Batch[] | undefined> {
  if (!mayStartHere(call, problem.n, SMALL_BOARD)) return undefined;
  const listing = listJob(selectKernel(call.backend), problem, call.settings);
  const delivery = await ifQuick(deliver(listing));
  listing.return();
  return delivery?.finished ? delivery.batches : undefined;
}

async function* batchesOf(problem: CheckedProblem, call: Call, source: Source): AsyncGenerator<Batch> {
  const patience = { signal: call.signal, timeout: call.timeout, spent: 0 };
  // Only the time that the consumer spends waiting counts towards the timeout.
  async function waitFor<Result>(work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await untilGivenUp(patience, work);
    patience.spent += performance.now() - start;
    return result;
  }
  const all = await waitFor(() => listIfQuick(problem, call));
  if (all) return yield* all;
  for (let finished = false; !finished; ) {
    const delivery = await waitFor(() => source.next());
    yield* delivery.batches;
    finished = delivery.finished;
  }
}

async function* boardsOf(problem: CheckedProblem, call: Call, source: Source): AsyncGenerator<Board, void> {
  const { n } = problem;
  const { signal } = call;
  signal?.throwIfAborted();
  call.report(0, 1);
  try {
    if (n === 0) yield* solutions(0, { limit: call.settings.limit });
    let boards = 0;
    let lastTurn = performance.now();
    for await (const batch of n === 0 ? [] : batchesOf(problem, call, source)) {
      for (let start = 0; start < batch.length; start += n) {
        // `for await` runs on microtasks, so on its own it never lets the event loop turn. One turn
        // may resume it twice, by a message and by a task, hence half a slice.
        if (++boards % BOARDS_WITHOUT_PAUSE === 0 && performance.now() > lastTurn + SLICE / 2) {
          await nextTurn();
          lastTurn = performance.now();
        }
        signal?.throwIfAborted();
        yield n <= SMALL_BOARD ? boardAt(batch, start, n) : inSlices(copyBoard(batch, start, n), signal);
      }
    }
  } finally {
    source.close();
  }
  call.report(1, 1);
}

/**
 * `solutions` on worker threads, which search only a little ahead of the consumer.
 *
 * @throws {TimeoutError} after `timeout` milliseconds of waiting, or the reason of an aborted `signal`.
 * @example
 * for await (const board of solutionsAsync(4)) console.log(board); // [1, 3, 0, 2], then [2, 0, 3, 1]
 */
export function solutionsAsync(
  problem: Problem,
  options: ListOptions & AsyncOptions = {},
): AsyncIterableIterator<Board> {
  const checked = checkProblem(problem);
  const call = checkAsyncOptions(options, LIST_KEYS);
  if (call.settings.upToSymmetry) checkSymmetric(checked);
  // Making a listing is cheap and checks the size, which must fail now and not at the first board.
  if (checked.n > 0) listJob(jsKernel, checked, call.settings);
  const source =
    call.threads > 1 && isSplittable(checked, call.settings)
      ? new SplitListing(checked.n, call.settings, call)
      : new RemoteListing(checked, call.settings, call);
  const boards = boardsOf(checked, call, source);
  // An iterator that is dropped half way runs no `finally`, and its worker would keep the search for ever.
  // Older versions of Cloudflare's workerd have no registry.
  if (typeof FinalizationRegistry !== 'undefined')
    abandoned ??= new FinalizationRegistry((dropped) => dropped.close());
  abandoned?.register(boards, source);
  return boards;
}
