import { Lattice } from './lattice';

/**
 * The squares of one colour, as two lattices that share diagonals but no row or column, and where in the
 * table a placement of both belongs:
 *
 *     even rows' number * choiceStride + indexed columns' number * indexedStride + walked columns' number * walkedStride
 */
export class Colour {
  constructor(
    public n: i32,
    /** The lattice on the even rows, whose placements are listed once a block. */
    public indexed: Lattice,
    public evenRows: Int32Array,
    /** The lattice on the odd rows, which is searched anew for each choice of them. */
    public walked: Lattice,
    public oddRows: Int32Array,
    public table: Int32Array,
    public choiceStride: i32,
    public indexedStride: i32,
    public walkedStride: i32,
  ) {}
}
