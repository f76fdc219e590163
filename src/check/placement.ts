import { MAX_SIZE } from '../limits.ts';
import { type CheckedProblem, checkProblem } from '../problem.ts';
import type { Square } from '../types.ts';
import { checkInteger, show } from '../validate.ts';

/** A position after checking. Queen i stands on `[rows[i], columns[i]]`: in reading order, none twice. */
export interface Placement extends Omit<CheckedProblem, 'queens'> {
  rows: Int32Array;
  columns: Int32Array;
}

/** A slice of a batch passes for a board too. */
export function isBoard(position: unknown): position is ArrayLike<number> {
  return Array.isArray(position) || (ArrayBuffer.isView(position) && 'length' in position);
}

export function checkBoard(board: ArrayLike<number>): void {
  const n = checkInteger('the length of a board', board.length, 0, MAX_SIZE);
  for (let row = 0; row < n; row++) {
    const column = board[row];
    // The quick test spares building a name for every row.
    const fits = typeof column === 'number' && column >>> 0 === column && column < n;
    if (!fits) checkInteger(`the column in row ${row} of a board of ${n}`, column, 0, n - 1);
  }
}

/** The squares by row, then column, each once. */
export function inReadingOrder(squares: Square[], n: number): Square[] {
  const rank = (square: Square): number => square[0] * n + square[1];
  if (squares.every((square, i) => i === 0 || rank(square) > rank(squares[i - 1]))) return squares;
  // A typed array sorts ten times as fast as a comparator can.
  const ranks = new Float64Array(squares.map(rank)).sort();
  const sorted: Square[] = [];
  ranks.forEach((place, i) => {
    if (place !== ranks[i - 1]) sorted.push([(place / n) | 0, (place % n) | 0]);
  });
  return sorted;
}

export function checkPosition(position: unknown): Placement {
  if (isBoard(position)) {
    checkBoard(position);
    const columns = new Int32Array(position);
    const rows = new Int32Array(columns.length);
    for (let row = 0; row < rows.length; row++) rows[row] = row;
    return { n: columns.length, rows, columns, blocked: [], sums: [], differences: [] };
  }
  if (typeof position !== 'object' || position === null) {
    throw new TypeError(`a position must be a board or a problem object, got ${show(position)}`);
  }
  const { n, queens, blocked, sums, differences } = checkProblem(position);
  const distinct = inReadingOrder(queens, n);
  const rows = new Int32Array(distinct.length);
  const columns = new Int32Array(distinct.length);
  distinct.forEach((square, queen) => {
    rows[queen] = square[0];
    columns[queen] = square[1];
  });
  return { n, rows, columns, blocked, sums, differences };
}

export function queensOf({ rows, columns }: Placement): Square[] {
  return Array.from(rows, (row, queen) => [row, columns[queen]]);
}

/** Makes a test for the squares that must stay empty: blocked, or on an excluded diagonal. */
export function barredSquares(placement: Placement): (row: number, column: number) => boolean {
  const { n, blocked, sums, differences } = placement;
  if (blocked.length + sums.length + differences.length === 0) return () => false;
  const squares = new Set(blocked.map(([row, column]) => row * n + column));
  const rising = new Set(sums);
  const falling = new Set(differences);
  return (row, column) =>
    squares.has(row * n + column) || rising.has(row + column) || falling.has(row - column);
}
