// What the benchmark checks answers with. It shares no code with the searches, and they never read it.
import type { Board } from '../types.ts';

/** Solutions for n = 0, 1, 2, ...: OEIS A000170. */
export const ALL_SOLUTIONS = [
  1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512, 95815104, 666090624,
  4968057848, 39029188884, 314666222712, 2691008701644,
];

/** The same up to symmetry: OEIS A002562. */
export const DISTINCT_SOLUTIONS = [
  1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955, 11977939, 83263591, 621012754,
  4878666808, 39333324973, 336376244042,
];

export function isValid(board: Board | null, n: number): boolean {
  if (board?.length !== n) return false;
  const columns = new Uint8Array(n);
  const sums = new Uint8Array(2 * n);
  const differences = new Uint8Array(2 * n);
  // A column off the board reads as undefined, which is not 0.
  return board.every(
    (column, row) => columns[column]++ + sums[row + column]++ + differences[n + row - column]++ === 0,
  );
}

function comesAfter(board: Board, previous: Board): boolean {
  const row = board.findIndex((column, index) => column !== previous[index]);
  return board[row] > previous[row];
}

/** How many of the boards are solutions in their right place in the order. */
export function countInOrder(boards: Board[], n: number): number {
  return boards.filter((board, i) => isValid(board, n) && (i === 0 || comesAfter(board, boards[i - 1])))
    .length;
}
