import { MAX_SIZE } from './limits.ts';
import type { Square } from './types.ts';
import { checkArray, checkInteger, checkKeys, show } from './validate.ts';

/** A problem after checking: plain data that shares nothing with the caller. Squares may repeat. */
export interface CheckedProblem {
  n: number;
  queens: Square[];
  blocked: Square[];
  sums: number[];
  differences: number[];
}

export function checkSquare(name: string, square: unknown, n: number): Square {
  const isPair = Array.isArray(square) && square.length === 2;
  const row: unknown = isPair && square[0];
  const column: unknown = isPair && square[1];
  if (typeof row !== 'number' || typeof column !== 'number') {
    throw new TypeError(`${name}: a square must be [row, column], got ${show(square)}`);
  }
  if (row >>> 0 !== row || column >>> 0 !== column || row >= n || column >= n) {
    throw new RangeError(`${name}: ${show(square)} is not a square of a board of ${n}, counting from 0`);
  }
  return [row >>> 0, column >>> 0];
}

function checkSquares(name: string, squares: unknown, n: number): Square[] {
  return [...checkArray(name, squares)].map((square) => checkSquare(name, square, n));
}

function checkDiagonals(name: string, diagonals: unknown, least: number, most: number): number[] {
  return Array.from(checkArray(name, diagonals), (value) =>
    checkInteger(`each of ${name}`, value, least, most),
  );
}

export function checkProblem(problem: unknown): CheckedProblem {
  if (typeof problem !== 'object' || problem === null) {
    return { n: checkInteger('n', problem, 0, MAX_SIZE), queens: [], blocked: [], sums: [], differences: [] };
  }
  const fields = checkKeys('the problem', problem, ['n', 'queens', 'blocked', 'excludedDiagonals']);
  const { queens = [], blocked = [], excludedDiagonals = {} } = fields;
  const { sums = [], differences = [] } = checkKeys('excludedDiagonals', excludedDiagonals, [
    'sums',
    'differences',
  ]);
  const n = checkInteger('n', fields.n, 0, MAX_SIZE);
  return {
    n,
    queens: checkSquares('queens', queens, n),
    blocked: checkSquares('blocked', blocked, n),
    sums: checkDiagonals('excludedDiagonals.sums', sums, 0, 2 * n - 2),
    differences: checkDiagonals('excludedDiagonals.differences', differences, 1 - n, n - 1),
  };
}

export function isEmptyBoard({ queens, blocked, sums, differences }: CheckedProblem): boolean {
  return queens.length + blocked.length + sums.length + differences.length === 0;
}

/** The problem with rows and columns swapped. */
export function transposeProblem({ n, queens, blocked, sums, differences }: CheckedProblem): CheckedProblem {
  const swap = ([row, column]: Square): Square => [column, row];
  return {
    n,
    queens: queens.map(swap),
    blocked: blocked.map(swap),
    sums,
    differences: differences.map((difference) => 0 - difference),
  };
}

/** Constraints need not be symmetric, so their solutions fall into no classes. */
export function checkSymmetric(problem: CheckedProblem): void {
  if (!isEmptyBoard(problem)) {
    throw new RangeError(
      'upToSymmetry needs an empty board, got queens, blocked squares or excluded diagonals',
    );
  }
}
