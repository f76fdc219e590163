import type { CheckedProblem } from './problem.ts';

/** For each row of a board of 1 to 32, a bit for each column where a queen may stand. */
export type OpenSquares = Int32Array;

export function emptyBoard(n: number): OpenSquares {
  return new Int32Array(n).fill(-1 >>> (32 - n));
}

/** Queens that attack each other leave a row with no open square. */
export function openSquares({ n, queens, blocked, sums, differences }: CheckedProblem): OpenSquares {
  const open = emptyBoard(n);
  const close = (row: number, column: number): void => {
    if (column >= 0 && column < n) open[row] &= ~(1 << column);
  };
  for (const [row, column] of blocked) close(row, column);
  for (let row = 0; row < n; row++) {
    for (const sum of sums) close(row, sum - row);
    for (const difference of differences) close(row, row - difference);
    for (const [queenRow, column] of queens) {
      if (row === queenRow) open[row] &= 1 << column;
      else for (const slope of [-1, 0, 1]) close(row, column + slope * (row - queenRow));
    }
  }
  return open;
}
