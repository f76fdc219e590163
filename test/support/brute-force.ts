/** Every solution in order, straight from the rules. It shares no code with the product. */
export function bruteForce(problem) {
  const {
    n,
    queens = [],
    blocked = [],
    excludedDiagonals = {},
  } = typeof problem === 'number' ? { n: problem } : problem;
  const { sums = [], differences = [] } = excludedDiagonals;
  const allowed = (row, column) =>
    queens.every(([r, c]) => r !== row || c === column) &&
    blocked.every(([r, c]) => r !== row || c !== column) &&
    !sums.includes(row + column) &&
    !differences.includes(row - column);
  const extend = (board) => {
    const row = board.length;
    if (row === n) return [board];
    return [...Array(n).keys()]
      .filter((column) => allowed(row, column))
      .filter((column) => board.every((c, r) => c !== column && Math.abs(c - column) !== row - r))
      .flatMap((column) => extend([...board, column]));
  };
  return extend([]);
}

export function isValidBoard(board) {
  const distinct = (key) => new Set(board.map(key)).size === board.length;
  return (
    board.every((column) => Number.isInteger(column) && column >= 0 && column < board.length) &&
    distinct((column) => column) &&
    distinct((column, row) => row + column) &&
    distinct((column, row) => row - column)
  );
}

export const transpose = (board) => board.map((_, column) => board.indexOf(column));

export const compare = (a, b) => a.map((column, row) => column - b[row]).find((gap) => gap !== 0) ?? 0;

export function images(board) {
  const flips = (b) => [b, b.toReversed()].flatMap((f) => [f, f.map((column) => b.length - 1 - column)]);
  return [board, transpose(board)].flatMap(flips);
}
