import { bitCount } from '../bits';
import { Block } from './block';
import { Lattice } from './lattice';
import { Table } from './table';

/** How many of a block's queens stand on light squares (`parity` 0) or on dark ones (1). */
export function queensOn(block: Block, parity: i32): i32 {
  const light = bitCount(block.evenRows[0]) + bitCount(block.oddRows.halves[0]);
  return parity === 0 ? light : block.open.length - light;
}

/**
 * The squares of one colour: two lattices that share diagonals, but no row or column. The table cell of a
 * placement is the sum of two offsets, one from each lattice.
 */
export class Colour {
  /** The lattice on the even rows, whose placements are listed once a block. */
  indexed: Lattice;
  /** The lattice on the odd rows, which is searched anew for each choice of them. */
  walked: Lattice;
  private indexedStride: i32;
  private walkedStride: i32;

  constructor(
    public block: Block,
    public table: Table,
    parity: i32,
  ) {
    this.indexed = new Lattice(block, 0, parity);
    this.walked = new Lattice(block, 1, 1 - parity);
    this.indexedStride = parity === table.parity ? 1 : table.rowLength;
    this.walkedStride = parity === table.parity ? table.rowLength : 1;
  }

  indexedOffset(evenRows: i32, columns: i32): i32 {
    return (
      evenRows * this.table.across.halves.length +
      this.indexed.columnSets.numbers[columns] * this.indexedStride
    );
  }

  walkedOffset(columns: i32): i32 {
    return this.walked.columnSets.numbers[columns] * this.walkedStride;
  }
}
