import type { Listing } from '../job.ts';
import type { Batch } from './batch.ts';
import { compareBoards, writeImages } from './images.ts';

/** A board's first three rows as one number, reading from `start` in steps of `step`. */
function opening(boards: Batch, start: number, step: number, n: number): number {
  return (boards[start] * n + boards[start + step]) * n + boards[start + 2 * step];
}

/**
 * How many of the eight symmetries fix the board at `at`, or 0 if one of them makes it less. The board has
 * 3 rows or more, and its transpose follows it.
 */
export function fixedIfLeast(pairs: Batch, at: number, n: number): number {
  const top = opening(pairs, at, 1, n);
  const bottom = opening(pairs, at + n - 1, -1, n);
  const left = opening(pairs, at + n, 1, n);
  const right = opening(pairs, at + 2 * n - 1, -1, n);
  const rival = Math.min(bottom, left, right, n * n * n - 1 - Math.max(top, bottom, left, right));
  return top === rival ? compareImages(pairs, at, n) : Number(top < rival);
}

/** The same answer the long way, for the few boards that open as one of their images does. */
function compareImages(boards: Batch, at: number, n: number): number {
  const images = new Int32Array(8 * n);
  writeImages(boards, at, n, images, 0);
  let fixed = 0;
  for (let image = 0; image < 8 * n; image += n) {
    const gap = compareBoards(images, image, 0, n);
    if (gap < 0) return 0;
    if (gap === 0) fixed++;
  }
  return fixed;
}

/** Keeps the solutions, of 2 rows or more, that are least in their class. */
export function* leastOnly(listing: Listing<Batch>, n: number): Listing<Batch> {
  const pair = new Int32Array(2 * n);
  for (const batch of listing) {
    let end = 0;
    for (let start = 0; start < batch.length; start += n) {
      for (let row = 0; row < n; row++) {
        const column = batch[start + row];
        batch[end + row] = pair[row] = column;
        pair[n + column] = row;
      }
      if (fixedIfLeast(pair, 0, n) > 0) end += n;
    }
    yield batch.slice(0, end);
  }
}
