import { Colour } from '../portable/count/colour';
import { PlacementIndex } from '../portable/count/placement-index';

/**
 * An index in which each byte, or lane, holds up to 8 placements of the same table cell. The first lanes
 * are those of a table row's cells, in order. Cells with more placements get spare lanes after them.
 */
export class LaneIndex extends PlacementIndex {
  cells: i32;
  /** For each spare lane, its cell. */
  spareCells: Int32Array = new Int32Array(0);
  /** For each lane, the positions that hold a placement. */
  used: Uint8Array = new Uint8Array(0);
  private placements: Int32Array;
  private lanes: Int32Array;
  private spares: i32 = 0;

  constructor(colour: Colour) {
    super(colour);
    const cells = colour.table.rowLength;
    this.cells = cells;
    this.placements = new Int32Array(cells);
    this.lanes = new Int32Array(cells);
  }

  protected count(cell: i32, _sums: i32, _differences: i32): void {
    this.placements[cell]++;
  }

  protected layOut(): i32 {
    let spares = 0;
    for (let cell = 0; cell < this.cells; cell++) {
      this.lanes[cell] = cell;
      spares += max(this.placements[cell] - 1, 0) >> 3;
    }
    this.spareCells = new Int32Array(spares);
    this.used = new Uint8Array(this.cells + spares + 64);
    return 8 * (this.cells + spares);
  }

  protected assign(cell: i32, _sums: i32, _differences: i32): i32 {
    if (this.used[this.lanes[cell]] === 0xff) {
      this.spareCells[this.spares] = cell;
      this.lanes[cell] = this.cells + this.spares++;
    }
    const lane = this.lanes[cell];
    const used = this.used[lane] as i32;
    this.used[lane] = 2 * used + 1;
    return 8 * lane + popcnt(used);
  }
}
