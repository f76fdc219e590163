import { checkSquare } from '../problem.ts';
import type { Position, Square } from '../types.ts';
import { barredSquares, checkBoard, checkPosition, isBoard } from './placement.ts';

/**
 * Whether no queen attacks a square. A queen does not attack the square she stands on, and blocked squares
 * play no part.
 *
 * @example
 * isSafe({ n: 4, queens: [[0, 1]] }, [1, 3]); // true
 */
export function isSafe(position: Position, square: Square): boolean {
  const { n, rows, columns } = checkPosition(position);
  const [row, column] = checkSquare('square', square, n);
  for (let queen = 0; queen < rows.length; queen++) {
    const down = Math.abs(rows[queen] - row);
    const across = Math.abs(columns[queen] - column);
    if (down + across > 0 && (down === 0 || across === 0 || down === across)) return false;
  }
  return true;
}

const COLUMN = 1;
const RISING = 2;
const FALLING = 4;

/** Whether no two queens of a checked board share a column or a diagonal. */
function isPeaceful(board: ArrayLike<number>): boolean {
  const n = board.length;
  const taken = new Uint8Array(2 * n);
  for (let row = 0; row < n; row++) {
    const column = board[row];
    const sum = row + column;
    const difference = row - column + n;
    if ((taken[column] & COLUMN) | (taken[sum] & RISING) | (taken[difference] & FALLING)) return false;
    taken[column] |= COLUMN;
    taken[sum] |= RISING;
    taken[difference] |= FALLING;
  }
  return true;
}

/**
 * Whether there are n queens, none attacked and none on a blocked square or an excluded diagonal. It takes
 * linear time.
 *
 * @example
 * isSolution([1, 3, 0, 2]); // true
 */
export function isSolution(position: Position): boolean {
  if (isBoard(position)) {
    checkBoard(position);
    return isPeaceful(position);
  }
  const placement = checkPosition(position);
  const { n, rows, columns } = placement;
  const isBarred = barredSquares(placement);
  return (
    rows.length === n &&
    rows.every((row, queen) => row === queen && !isBarred(row, columns[queen])) &&
    isPeaceful(columns)
  );
}
