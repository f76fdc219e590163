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
