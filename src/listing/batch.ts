import type { Job, Listing } from '../job.ts';
import type { Board } from '../types.ts';

/** Boards end to end, n columns each. Only boards past 256 need the wider kind. */
export type Batch = Uint8Array | Int32Array;

export function boardAt(batch: Batch, start: number, n: number): Board {
  const board: Board = new Array(n);
  for (let row = 0; row < n; row++) board[row] = batch[start + row];
  return board;
}

/** Swaps rows and columns in every board. */
export function* transposed(listing: Listing<Batch>, n: number): Listing<Batch> {
  for (const batch of listing) {
    const swapped = batch.slice();
    for (let start = 0; start < batch.length; start += n) {
      for (let row = 0; row < n; row++) swapped[start + batch[start + row]] = row;
    }
    yield swapped;
  }
}

/** The first `limit` boards. It searches no further than it must. */
export function* limited(listing: Listing<Batch>, n: number, limit: bigint | undefined): Listing<Batch> {
  let left = Number(limit ?? Infinity) * n;
  if (left === 0) return;
  for (const batch of listing) {
    yield batch.length > left ? batch.slice(0, left) : batch;
    left -= batch.length;
    if (left <= 0) return;
  }
}

export function* firstBoard(listing: Listing<Batch>, n: number): Job<Board | null> {
  for (const batch of listing) {
    if (batch.length > 0) return boardAt(batch, 0, n);
    yield;
  }
  return null;
}

export function* countBoards(listing: Listing<Batch>, n: number): Job<bigint> {
  let columns = 0;
  for (const batch of listing) {
    columns += batch.length;
    yield;
  }
  return BigInt(columns / n);
}
