import { boardAt } from './listing/batch.ts';
import { compareBoards, writeImages } from './listing/images.ts';
import type { Board } from './types.ts';
import { checkArray, checkInteger } from './validate.ts';

/** Turning a board gives a board only if every column, like every row, has one queen. */
function checkPermutation(board: unknown): Board {
  const values = checkArray('the board', board);
  const used = new Uint8Array(values.length);
  return Array.from(values, (value) => {
    const column = checkInteger('each column of the board', value, 0, values.length - 1);
    if (used[column]++)
      throw new RangeError(`the board must have one queen in each column, got ${column} twice`);
    return column;
  });
}

/**
 * The distinct rotations and reflections of a board, least first.
 *
 * @throws {RangeError} if two queens share a column.
 * @example
 * symmetries([2, 0, 3, 1]); // [[1, 3, 0, 2], [2, 0, 3, 1]]
 */
export function symmetries(board: readonly number[]): Board[] {
  const columns = checkPermutation(board);
  const n = columns.length;
  if (n === 0) return [[]];
  const images = new Int32Array(8 * n);
  writeImages(columns, 0, n, images, 0);
  const compare = (a: number, b: number): number => compareBoards(images, a, b, n);
  return Array.from({ length: 8 }, (_, image) => image * n)
    .sort(compare)
    .filter((start, i, starts) => i === 0 || compare(starts[i - 1], start) !== 0)
    .map((start) => boardAt(images, start, n));
}
