import { Colour } from './colour';
import { LatticeSearch } from './lattice-search';
import { PlacementIndex } from './placement-index';

/**
 * Finds every placement of one colour. It backtracks over the walked lattice, and each queen strikes out
 * of the index the placements that it attacks. Whatever is alive at the end completes the colour.
 */
export abstract class Join extends LatticeSearch {
  /** The cells that have been looked up since the caller last took this sum. */
  sum: f64 = 0;
  private opened: boolean = false;

  constructor(
    protected colour: Colour,
    public index: PlacementIndex,
  ) {
    super(colour.block.open.length, colour.walked);
    colour.walked.columnSets.want(0, colour.block.evenRows.length - 1);
  }

  /** Makes room for the search, once the index is built. */
  protected abstract open(): void;

  start(oddRows: i32): void {
    if (!this.opened) this.open();
    this.opened = true;
    this.begin(this.colour.block.oddRows.halves[oddRows]);
  }
}
