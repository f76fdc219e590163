import { MAX_MASK_SIZE } from '../limits.ts';
import type { Batch } from '../listing/batch.ts';
import type { Settings } from '../options.ts';
import { type CheckedProblem, isEmptyBoard } from '../problem.ts';
import { type Crew, runTask } from './pool.ts';
import type { Delivery } from './tasks.ts';

/** Smaller boards are listed as fast as a reader takes them. */
const LEAST_SIZE = 15;

/** How many rows a part leaves to search: a fit that makes it some milliseconds, or tens of them. */
const freeRows = (n: number): number => 8 + Math.floor((3 * n) / 8);

/** Parts differ in cost, so each thread may get this far ahead of the reader. */
const PARTS_AHEAD = 3;

/** Other listings use symmetry or choose their own way through the rows, and stay on one thread. */
export function isSplittable(problem: CheckedProblem, { ordered, upToSymmetry }: Settings): boolean {
  const { n } = problem;
  return ordered && !upToSymmetry && n >= LEAST_SIZE && n <= MAX_MASK_SIZE && isEmptyBoard(problem);
}

/** In order, the safe ways to go on from `placed` until only the free rows are left. */
function* openings(n: number, placed: number[] = []): Generator<number[], undefined> {
  const row = placed.length;
  if (row === n - freeRows(n)) return void (yield placed);
  for (let column = 0; column < n; column++) {
    const isAttacked = placed.some(
      (other, above) => other === column || Math.abs(other - column) === row - above,
    );
    if (!isAttacked) yield* openings(n, [...placed, column]);
  }
}

/** An empty board's listing on several workers: a part for each way to fill the first rows, read in order. */
export class SplitListing {
  readonly #n: number;
  readonly #settings: Settings;
  readonly #crew: Crew;
  readonly #openings: Generator<number[], undefined>;
  readonly #parts: Promise<Batch[]>[] = [];
  #columnsLeft: number;
  #running = 0;
  #threads = 0;

  constructor(n: number, settings: Settings, { threads, workerUrl }: Crew) {
    this.#n = n;
    this.#settings = settings;
    this.#crew = { threads, workerUrl };
    this.#openings = openings(n);
    this.#columnsLeft = Number(settings.limit ?? Infinity) * n;
  }

  async next(): Promise<Delivery> {
    // Threads join one at a time while there is work in hand, so a reader of a few boards starts few.
    if (this.#running === this.#threads) this.#threads = Math.min(this.#threads + 1, this.#crew.threads);
    this.#startParts();
    const part = await this.#parts.shift();
    const batches: Batch[] = [];
    for (const batch of part ?? []) {
      batches.push(batch.subarray(0, Math.min(batch.length, this.#columnsLeft)));
      this.#columnsLeft = Math.max(this.#columnsLeft - batch.length, 0);
    }
    return { batches, finished: !part || this.#columnsLeft === 0 };
  }

  /** The parts under way are short, and left to finish. */
  close(): void {
    this.#openings.return(undefined);
  }

  #startParts(): void {
    while (this.#running < this.#threads && this.#parts.length < PARTS_AHEAD * this.#threads) {
      const opening = this.#openings.next().value;
      if (!opening) return;
      const part = runTask(['part', this.#n, opening, this.#settings], this.#crew);
      this.#parts.push(part);
      this.#running++;
      const startMore = (): void => {
        this.#running--;
        this.#startParts();
      };
      // A failure is for `next` to throw, when the part's turn comes.
      part.then(startMore, startMore);
    }
  }
}
