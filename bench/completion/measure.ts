import { type Board, type ProblemObject, type SolveOptions, solve } from '../../src/index.ts';

export function stopwatch<Result>(call: () => Result): { ms: number; result: Result } {
  const start = performance.now();
  const result = call();
  return { ms: performance.now() - start, result };
}

/** Checks a board from the rules, with no help from the library. */
export function solves(
  board: Board,
  { n, queens = [], blocked = [], excludedDiagonals = {} }: ProblemObject,
): boolean {
  const [columns, sums, differences] = [n, 2 * n, 2 * n].map((length) => new Uint8Array(length));
  for (const sum of excludedDiagonals.sums ?? []) sums[sum] = 1;
  for (const difference of excludedDiagonals.differences ?? []) differences[n + difference] = 1;
  for (let row = 0; row < n; row++) {
    const column = board[row];
    if (columns[column]++ !== 0 || sums[row + column]++ || differences[n + row - column]++) return false;
  }
  return (
    board.length === n &&
    queens.every(([row, column]) => board[row] === column) &&
    blocked.every(([row, column]) => board[row] !== column)
  );
}

/** Times one `solve`, and checks the board, and the verdict if it is known. */
export function timeSolve(
  problem: ProblemObject,
  solvable: boolean | undefined,
  options: SolveOptions,
): { ms: number; result: Board | null } {
  const timing = stopwatch(() => solve(problem, options));
  const board = timing.result;
  if (board ? solvable === false || !solves(board, problem) : solvable) {
    throw new Error(`wrong answer on a board of ${problem.n}`);
  }
  return timing;
}
