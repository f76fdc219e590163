import type { CheckedProblem } from '../problem.ts';
import type { Board, Square } from '../types.ts';

const NONE = -1;

/** A board of any size that knows which queen holds each line, so it names an attacker in constant time. */
export class TextbookBoard {
  private readonly n: number;
  private readonly given: Square[];
  private readonly blocked: Set<number>;
  private readonly excludedSums: Set<number>;
  private readonly excludedDifferences: Set<number>;
  private readonly columnOfRow: Int32Array;
  private readonly rowOnColumn: Int32Array;
  private readonly rowOnSum: Int32Array;
  /** Indexed by `n + row - column`. */
  private readonly rowOnDifference: Int32Array;

  constructor({ n, queens, blocked, sums, differences }: CheckedProblem) {
    this.n = n;
    this.given = queens;
    this.blocked = new Set(blocked.map(([row, column]) => row * n + column));
    this.excludedSums = new Set(sums);
    this.excludedDifferences = new Set(differences);
    this.columnOfRow = new Int32Array(n).fill(NONE);
    this.rowOnColumn = new Int32Array(n).fill(NONE);
    this.rowOnSum = new Int32Array(2 * n).fill(NONE);
    this.rowOnDifference = new Int32Array(2 * n).fill(NONE);
  }

  /** Returns false if they cannot all stand. */
  placeGivenQueens(): boolean {
    for (const [row, column] of this.given) {
      if (this.columnOfRow[row] === column) continue;
      if (this.columnOfRow[row] !== NONE || !this.isOpen(row, column) || this.attackerOf(row, column))
        return false;
      this.place(row, column);
    }
    return true;
  }

  isOpen(row: number, column: number): boolean {
    return !(
      this.blocked.has(row * this.n + column) ||
      this.excludedSums.has(row + column) ||
      this.excludedDifferences.has(row - column)
    );
  }

  /** For a square of an empty row. Looks where textbooks do: along the column, then each diagonal. */
  attackerOf(row: number, column: number): Square | undefined {
    let holder = this.rowOnColumn[column];
    if (holder === NONE) holder = this.rowOnDifference[this.n + row - column];
    if (holder === NONE) holder = this.rowOnSum[row + column];
    return holder === NONE ? undefined : [holder, this.columnOfRow[holder]];
  }

  /** The first row from `row` on with no queen, or n. */
  nextEmptyRow(row: number): number {
    const empty = this.columnOfRow.indexOf(NONE, row);
    return empty < 0 ? this.n : empty;
  }

  place(row: number, column: number): void {
    this.columnOfRow[row] = column;
    this.setHolder(row, column, row);
  }

  /** Takes the queen off a row, and returns its column. */
  remove(row: number): number {
    const column = this.columnOfRow[row];
    this.columnOfRow[row] = NONE;
    this.setHolder(row, column, NONE);
    return column;
  }

  /** The full board, with each queen moved to the square that `at` gives. */
  toBoard(at: (row: number, column: number) => Square): Board {
    const board: Board = new Array(this.n);
    for (let line = 0; line < this.n; line++) {
      const [row, column] = at(line, this.columnOfRow[line]);
      board[row] = column;
    }
    return board;
  }

  private setHolder(row: number, column: number, holder: number): void {
    this.rowOnColumn[column] = holder;
    this.rowOnSum[row + column] = holder;
    this.rowOnDifference[this.n + row - column] = holder;
  }
}
