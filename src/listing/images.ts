import type { Listing } from '../job.ts';
import type { Batch } from './batch.ts';

/** Writes the board at `start` and its seven rotations and reflections to `images`, from `at` on. */
export function writeImages(
  boards: ArrayLike<number>,
  start: number,
  n: number,
  images: Batch,
  at: number,
): void {
  const last = n - 1;
  for (let row = 0; row < n; row++) {
    const column = boards[start + row];
    images[at + row] = column;
    images[at + n + row] = last - column;
    images[at + 2 * n + last - row] = column;
    images[at + 3 * n + last - row] = last - column;
    images[at + 4 * n + column] = row;
    images[at + 5 * n + column] = last - row;
    images[at + 6 * n + last - column] = row;
    images[at + 7 * n + last - column] = last - row;
  }
}

/** Compares the boards at `a` and `b`, row by row. */
export function compareBoards(boards: Batch, a: number, b: number, n: number): number {
  let row = 0;
  while (row < n - 1 && boards[a + row] === boards[b + row]) row++;
  return boards[a + row] - boards[b + row];
}

/**
 * How many of the eight symmetries fix the board at `start`, or 0 if one of them makes it less.
 * `rowOf[column]` is the board's transpose.
 */
function fixedIfLeast(batch: Batch, start: number, rowOf: Int32Array): number {
  const last = rowOf.length - 1;
  let fixed = 1;
  // Bit 0 mirrors the columns, bit 1 the rows, and bit 2 swaps the two.
  for (let image = 1; image < 8; image++) {
    let gap = 0;
    for (let row = 0; gap === 0 && row <= last; row++) {
      const line = image & 2 ? last - row : row;
      const column = image & 4 ? rowOf[line] : batch[start + line];
      gap = (image & 1 ? last - column : column) - batch[start + row];
    }
    if (gap < 0) return 0;
    if (gap === 0) fixed++;
  }
  return fixed;
}

function keepLeast(batch: Batch, n: number): Batch {
  const rowOf = new Int32Array(n);
  let end = 0;
  for (let start = 0; start < batch.length; start += n) {
    for (let row = 0; row < n; row++) {
      const column = batch[start + row];
      rowOf[column] = row;
      batch[end + row] = column;
    }
    if (fixedIfLeast(batch, end, rowOf) > 0) end += n;
  }
  return batch.slice(0, end);
}

/** Writes `length` bytes of boards four times: as they are, mirrored, upside down, and both. */
function writeFlips(boards: DataView, length: number, n: number, flips: DataView): void {
  const lasts = (n - 1) * 0x01010101;
  for (let next = 0; next < length; next += 4) {
    const at = Math.min(next, length - 4);
    const columns = boards.getInt32(at, true);
    flips.setInt32(at, columns, true);
    flips.setInt32(length + at, lasts - columns, true);
    // Reversing all the bytes turns each board upside down.
    flips.setInt32(3 * length - 4 - at, columns, false);
    flips.setInt32(4 * length - 4 - at, lasts - columns, false);
  }
}

/** Every board in the classes of those that are least. */
function expandLeast(batch: Uint8Array, n: number, pairs: Uint8Array): Uint8Array {
  const rowOf = new Int32Array(n);
  const symmetric: number[] = [];
  let end = 0;
  for (let start = 0; start < batch.length; start += n) {
    for (let row = 0; row < n; row++) {
      const column = batch[start + row];
      rowOf[column] = row;
      pairs[end + row] = column;
      pairs[end + n + column] = row;
    }
    const fixed = fixedIfLeast(batch, start, rowOf);
    if (fixed === 1) end += 2 * n;
    // A turn fixes this board, so being upside down adds nothing, nor does the transpose if every turn does.
    if (fixed > 1) for (let i = 0; i < (4 * n) / fixed; i++) symmetric.push(pairs[end + i]);
  }
  const all = new Uint8Array(4 * end + 2 * symmetric.length);
  writeFlips(new DataView(pairs.buffer), end, n, new DataView(all.buffer));
  symmetric.forEach((column, i) => {
    all[4 * end + i] = column;
    all[4 * end + symmetric.length + i] = n - 1 - column;
  });
  return all;
}

/** Keeps the solutions, of 2 rows or more, that are least in their class: alone, or with their images. */
export function* classesOf(listing: Listing<Batch>, n: number, keep: 'least' | 'all'): Listing<Batch> {
  let pairs = new Uint8Array(0);
  for (const batch of listing) {
    if (keep === 'all' && pairs.length < 2 * batch.length) pairs = new Uint8Array(4 * batch.length);
    yield keep === 'all' ? expandLeast(batch as Uint8Array, n, pairs) : keepLeast(batch, n);
  }
}
