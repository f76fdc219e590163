import type { Pausing } from '../chunks.ts';
import type { Listing } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { MAX_BATCH_SIZE, MAX_SEARCHED_ROWS } from '../limits.ts';
import type { Batch } from '../listing/batch.ts';
import type { Board } from '../types.ts';
import { checkInteger } from '../validate.ts';
import { freePositions, type Remainder, withQueens } from './remainder.ts';

/** Few enough rows to search to the end in good time, if they turn out to have few solutions. */
const FIRST_RING = 24;
const NUMBERS_PER_BATCH = 1 << 16;

/** Solutions that differ only in `rows`. On a large board, they are far smaller in this form. */
export interface Endings {
  /** The columns of the other rows. */
  board: Int32Array;
  rows: Int32Array;
  /** A column for each of `rows`, for each solution. */
  columns: Int32Array;
  count: number;
}

/** `undefined` is a pause. */
export type EndingsListing = Generator<Endings | undefined, void, void>;

export function checkSearchable(freeRows: number): void {
  checkInteger('the number of free rows for a complete search', freeRows, 0, MAX_SEARCHED_ROWS);
}

/** Every solution, by the complete search. Only up to 31 free rows can be `ordered`. */
export function* allEndings(kernel: Kernel, remainder: Remainder, ordered: boolean): EndingsListing {
  const { constraints, board, freeRows } = remainder;
  checkSearchable(freeRows);
  const positions = yield* freePositions(remainder);
  const rows = positions.subarray(0, freeRows);
  if (freeRows === 0) return yield { board, rows, columns: rows, count: 1 };
  for (const columns of kernel.complete(constraints, positions, ordered)) {
    yield { board, rows, columns, count: columns.length / freeRows };
  }
}

/** Drops the solutions that agree with `known` in the first `depth` of their rows. */
function departingFrom(known: Board, depth: number, endings: Endings): Endings {
  const { rows, columns } = endings;
  let count = 0;
  for (let start = 0; start < columns.length; start += rows.length) {
    let same = 0;
    while (same < depth && columns[start + same] === known[rows[same]]) same++;
    if (same < depth) columns.copyWithin(count++ * rows.length, start, start + rows.length);
  }
  return { ...endings, count };
}

/**
 * Every solution, those nearest to a known one first: the ones that differ from it only in the last few
 * free rows, then in twice as many, and so on. A search of all rows at once might never reach a solution.
 */
export function* endingsAround(kernel: Kernel, remainder: Remainder, known: Board): EndingsListing {
  const { freeRows } = remainder;
  const rows = (yield* freePositions(remainder)).subarray(0, freeRows);
  let listed = 0;
  do {
    const ring = Math.min(Math.max(2 * listed, FIRST_RING), freeRows);
    const part = yield* withQueens(remainder, rows.subarray(0, freeRows - ring), (row) => known[row]);
    for (const endings of allEndings(kernel, part, false)) {
      yield endings && listed > 0 ? departingFrom(known, ring - listed, endings) : endings;
    }
    listed = ring;
  } while (listed < freeRows);
}

/** Passes on a job's pauses as empty batches. */
export function* pausesOf<Result>(job: Pausing<Result>): Generator<Batch, Result, void> {
  try {
    for (;;) {
      const step = job.next();
      if (step.done) return step.value;
      yield new Uint8Array();
    }
  } finally {
    job.return(undefined as Result);
  }
}

/** Writes the solutions out in full. */
export function* batchesOf(listing: EndingsListing): Listing<Batch> {
  for (const endings of listing) {
    if (!endings?.count) {
      yield new Uint8Array();
      continue;
    }
    const { board, rows, columns, count } = endings;
    const n = board.length;
    const perBatch = Math.ceil(NUMBERS_PER_BATCH / n);
    for (let done = 0, read = 0; done < count; done += perBatch) {
      const length = n * Math.min(perBatch, count - done);
      const batch = n <= MAX_BATCH_SIZE ? new Uint8Array(length) : new Int32Array(length);
      for (let start = 0; start < length; start += n) {
        if (rows.length < n) batch.set(board, start);
        for (let i = 0; i < rows.length; i++) batch[start + rows[i]] = columns[read++];
      }
      yield batch;
    }
  }
}
