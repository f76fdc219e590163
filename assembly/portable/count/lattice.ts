import { Block } from './block';
import { ColumnSets } from './column-sets';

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
    block: Block,
    public rowParity: i32,
    public columnParity: i32,
  ) {
    const board = block.open;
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
    this.columnSets = new ColumnSets(block.columns(columnParity), dark * ((1 << columns) - 1), columns);
  }
}
