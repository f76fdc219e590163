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
 * Compares the first three rows of the board at `at` with those of its least other image. Its transpose
 * must follow it.
 */
function compareOpenings(pair: Batch, at: number, n: number): number {
  const opening = (start: number, step: number): number => (pair[start] * n + pair[start + step]) * n + pair[start + 2 * step];
  const mirror = n * n * n - 1;
  const top = opening(at, 1);
  const bottom = opening(at + n - 1, -1);
  const left = opening(at + n, 1);
  const right = opening(at + 2 * n - 1, -1);
  return top - Math.min(bottom, left, right, mirror - Math.max(top, bottom, left, right));
}

/**
 * Writes the board at `start` and its transpose to `pairs`. Returns how many of the eight symmetries fix the
 * board, or 0 if one of them makes it less.
 */
function fixedIfLeast(batch: Batch, start: number, n: number, pairs: Batch, at: number): number {
  for (let row = 0; row < n; row++) {
    const column = batch[start + row];
    pairs[at + row] = column;
    pairs[at + n + column] = row;
  }
  const order = compareOpenings(pairs, at, n);
  if (order !== 0) return Number(order < 0);
  const images = new Int32Array(8 * n);
  writeImages(batch, start, n, images, 0);
  let fixed = 0;
  for (let image = 0; image < 8 * n; image += n) {
    const gap = compareBoards(images, image, 0, n);
    if (gap < 0) return 0;
    if (gap === 0) fixed++;
  }
  return fixed;
}

function keepLeast(batch: Batch, n: number): Batch {
  const kept = new (batch.constructor as Uint8ArrayConstructor)(batch.length + n);
  let end = 0;
  for (let start = 0; start < batch.length; start += n) if (fixedIfLeast(batch, start, n, kept, end) > 0) end += n;
  return kept.slice(0, end);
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
  const symmetric: number[] = [];
  let end = 0;
  for (let start = 0; start < batch.length; start += n) {
    const fixed = fixedIfLeast(batch, start, n, pairs, end);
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
