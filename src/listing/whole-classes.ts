// Unordered listing finds one board of each class and writes out the other seven. Both loops here move four
// columns at a time, and the last step overlaps the one before, as solutions have 4 rows or more.

import type { Listing } from '../job.ts';
import { fixedIfLeast } from './least.ts';

/** Copies the board at `start` to `at`, and writes its transpose after it. */
function writePair(boards: DataView, start: number, n: number, pairs: DataView, at: number): void {
  for (let next = 0; next < n; next += 4) {
    const row = Math.min(next, n - 4);
    const columns = boards.getInt32(start + row, true);
    pairs.setInt32(at + row, columns, true);
    pairs.setUint8(at + n + (columns & 0xff), row);
    pairs.setUint8(at + n + ((columns >> 8) & 0xff), row + 1);
    pairs.setUint8(at + n + ((columns >> 16) & 0xff), row + 2);
    pairs.setUint8(at + n + (columns >>> 24), row + 3);
  }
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

function expand(batch: Uint8Array, n: number, pairs: Uint8Array): Uint8Array {
  const batchView = new DataView(batch.buffer);
  const pairsView = new DataView(pairs.buffer);
  const symmetric: number[] = [];
  let end = 0;
  for (let start = 0; start < batch.length; start += n) {
    writePair(batchView, start, n, pairsView, end);
    const fixed = fixedIfLeast(pairs, end, n);
    if (fixed === 1) end += 2 * n;
    // A turn fixes this board, so upside down it is nothing new. If every turn does, nor is its transpose.
    if (fixed > 1) symmetric.push(...pairs.subarray(end, end + (4 * n) / fixed));
  }
  const all = new Uint8Array(4 * end + 2 * symmetric.length);
  writeFlips(pairsView, end, n, new DataView(all.buffer));
  all.set([...symmetric, ...symmetric.map((column) => n - 1 - column)], 4 * end);
  return all;
}

/** For each listed solution that is least in its class, the whole class. */
export function* wholeClasses(listing: Listing, n: number): Listing {
  let pairs = new Uint8Array(0);
  for (const batch of listing) {
    if (pairs.length < 2 * batch.length) pairs = new Uint8Array(4 * batch.length);
    yield expand(batch, n, pairs);
  }
}
