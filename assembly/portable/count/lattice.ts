import { lowestBit } from '../bits';
import { ColumnSets, Halves } from './halves';
import { Task } from './task';

/**
 * The squares whose row has one parity and whose column has one parity. Row i and column j of a lattice
 * are the i-th and j-th of that parity. A colour has at most n diagonals each way, numbered from 0, so
 * a mask of them fits 32 bits, and a mask of columns fits 16.
 */
export class Lattice {
  rows: i32;
  open: Int32Array;
  columnSets: ColumnSets;
  /** All rows if the lattice is dark, as a half names the light rows, and otherwise 0. */
  rowFlip: i32;

  constructor(
    board: Int32Array,
    public rowParity: i32,
    public columnParity: i32,
    columnChoices: Halves,
  ) {
    const rows = (board.length + 1 - rowParity) >> 1;
    const columns = (board.length + 1 - columnParity) >> 1;
    const dark = rowParity ^ columnParity;
    const open = new Int32Array(rows);
    for (let i = 0; i < rows; i++) {
      for (let j = 0; j < columns; j++)
        open[i] |= ((board[2 * i + rowParity] >> (2 * j + columnParity)) & 1) << j;
    }
    this.rows = rows;
    this.open = open;
    this.rowFlip = dark * ((1 << rows) - 1);
    this.columnSets = new ColumnSets(columnChoices, dark * ((1 << columns) - 1), columns);
  }
}

/** Goes through 0 to `length - 1` from the middle outwards, as `turn` counts up from 0. */
export function centreFirst(turn: i32, length: i32): i32 {
  return (length >> 1) + (turn & 1 ? ~(turn >> 1) : turn >> 1);
}

// A frame of the search holds its row's constants, and then the state on reaching that row.
const OPEN = 0;
const FIRST_SUM = 1;
const FIRST_DIFFERENCE = 2;
const UNTRIED = 3;
const COLUMNS = 4;
const SUMS = 5;
const DIFFERENCES = 6;
const FRAME = 8;

const QUEEN_COST = 8;

/** Backtracking over the placements of one queen in each of some rows of a lattice. */
export abstract class LatticeSearch extends Task {
  protected budget: i32 = 0;
  private frames: Int32Array = new Int32Array(16 * FRAME);
  private queens: i32 = 0;
  private depth: i32 = -1;

  constructor(
    protected n: i32,
    protected lattice: Lattice,
  ) {
    super();
  }

  /** A queen, not the last, stands on these two diagonals. Returns whether to go on from here. */
  protected abstract enter(depth: i32, sum: i32, difference: i32): boolean;

  /** The last queen stands on these two diagonals, and the three masks cover the whole placement. */
  protected abstract arrive(
    depth: i32,
    sum: i32,
    difference: i32,
    columns: i32,
    sums: i32,
    differences: i32,
  ): void;

  /** Starts on the rows that `half` gives this lattice. */
  protected begin(half: i32): void {
    const lattice = this.lattice;
    const frames = this.frames;
    const rows = half ^ lattice.rowFlip;
    this.queens = 0;
    // Central rows come first: they attack the most.
    for (let turn = 0; turn < lattice.rows; turn++) {
      const i = centreFirst(turn, lattice.rows);
      if (((rows >> i) & 1) === 0) continue;
      const row = 2 * i + lattice.rowParity;
      const frame = FRAME * this.queens++;
      frames[frame + OPEN] = lattice.open[i];
      frames[frame + FIRST_SUM] = (lattice.columnParity + row) >> 1;
      frames[frame + FIRST_DIFFERENCE] = (lattice.columnParity + this.n - 1 - row) >> 1;
    }
    frames[UNTRIED] = frames[OPEN] & lattice.columnSets.extensions[0];
    this.depth = this.queens > 0 ? 0 : -1;
    // No rows have one placement. Diagonal n is off the board, so a queen on it changes nothing.
    if (this.queens === 0) this.arrive(0, this.n, this.n, 0, 0, 0);
  }

  protected search(budget: i32): i32 {
    const frames = this.frames;
    const extensions = this.lattice.columnSets.extensions;
    const lastDepth = this.queens - 1;
    let depth = this.depth;
    this.budget = budget;
    while (depth >= 0 && this.budget > 0) {
      const frame = FRAME * depth;
      const untried = frames[frame + UNTRIED];
      if (untried === 0) {
        depth--;
        continue;
      }
      frames[frame + UNTRIED] = untried & (untried - 1);
      this.budget -= QUEEN_COST;
      const column = lowestBit(untried);
      const sum = frames[frame + FIRST_SUM] + column;
      const difference = frames[frame + FIRST_DIFFERENCE] + column;
      const columns = frames[frame + COLUMNS] | (1 << column);
      const sums = frames[frame + SUMS] | (1 << sum);
      const differences = frames[frame + DIFFERENCES] | (1 << difference);
      if (depth === lastDepth) {
        this.arrive(depth, sum, difference, columns, sums, differences);
        continue;
      }
      const next = frame + FRAME;
      const attacked =
        (sums >>> frames[next + FIRST_SUM]) | (differences >>> frames[next + FIRST_DIFFERENCE]);
      const safe = frames[next + OPEN] & extensions[columns] & ~attacked;
      if (safe === 0 || !this.enter(depth, sum, difference)) continue;
      frames[next + UNTRIED] = safe;
      frames[next + COLUMNS] = columns;
      frames[next + SUMS] = sums;
      frames[next + DIFFERENCES] = differences;
      depth++;
    }
    this.depth = depth;
    return this.budget;
  }
}
