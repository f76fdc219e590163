import type { Job } from '../job.ts';
import type { Batch } from '../listing/batch.ts';
import type { Board } from '../types.ts';

/** Up to this size, setting up a search or copying a board takes the calling thread no time to speak of. */
export const SMALL_BOARD = 1000;

const ROWS_WITHOUT_PAUSE = 1 << 16;

/** `boardAt` with pauses, for boards of millions of rows. */
export function* copyBoard(batch: Batch, start: number, n: number): Job<Board> {
  const board: Board = new Array(n);
  for (let from = 0; from < n; from += ROWS_WITHOUT_PAUSE) {
    yield;
    const to = Math.min(from + ROWS_WITHOUT_PAUSE, n);
    for (let row = from; row < to; row++) board[row] = batch[start + row];
  }
  return board;
}
