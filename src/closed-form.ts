import { inChunks, type Pausing } from './chunks.ts';
import type { Board } from './types.ts';

/** One solution of an empty board of 4 or more, in linear time (Hoffman, Loessi and Moore, 1969). */
export function* closedForm(n: number): Pausing<Board> {
  const board: Board = new Array(n);
  // Both patterns leave the long diagonal free, so an odd board is an even one with a queen in the corner.
  const even = n - (n % 2);
  const half = even / 2;
  yield* inChunks(half, (start, end) => {
    for (let row = start; row < end; row++) {
      const column = even % 6 === 2 ? (2 * row + half - 1) % even : 2 * row + 1;
      board[row] = column;
      board[even - 1 - row] = even - 1 - column;
    }
  });
  if (even < n) board[even] = even;
  return board;
}
