import { Lattice, LatticeSearch } from './lattice';
import { PlacementIndex } from './placement-index';
import { QUEUE_LENGTH, Sieve } from './sieve';

/**
 * Finds every placement of one colour. It backtracks over the lattice on the odd rows, and each queen
 * sifts the index of the other lattice. What is alive at the end completes the colour.
 */
export class Join extends LatticeSearch {
  /** What the looks have added up to. A run ends before it can pass 2^53. */
  sum: f64 = 0;
  /** `ends[depth]` is the start of the list that reaches the queen at `depth`, and the next entry its end. */
  private ends: Int32Array = new Int32Array(17);

  /** A join either tallies its placements in the table, or looks up what the other colour has tallied. */
  constructor(
    n: i32,
    lattice: Lattice,
    private index: PlacementIndex,
    private sieve: Sieve,
    private table: Int32Array,
    private setStride: i32,
    private tallies: boolean,
  ) {
    super(n, lattice);
  }

  open(): void {
    this.ends[1] = this.sieve.open(this.index, this.lattice.rows);
  }

  restart(oddRows: i32): void {
    this.start(oddRows);
  }

  run(budget: i32): i32 {
    if (this.search(budget) > 0) this.drain(0);
    return this.budget;
  }

  protected enter(depth: i32, sum: i32, difference: i32): boolean {
    const start = this.ends[depth];
    const end = this.ends[depth + 1];
    const nextEnd = this.sieve.sift(
      start,
      end,
      this.index.sumField(sum),
      this.index.differenceField(difference),
    );
    this.ends[depth + 2] = nextEnd;
    this.budget -= end - start;
    return nextEnd > end;
  }

  protected arrive(depth: i32, sum: i32, difference: i32, columns: i32, _sums: i32, _differences: i32): void {
    const start = this.ends[depth];
    const end = this.ends[depth + 1];
    const offset = this.lattice.columnSets.numbers[columns] * this.setStride;
    this.sieve.enqueue(start, end, this.index.sumField(sum), this.index.differenceField(difference), offset);
    this.budget -= end - start;
    if (this.sieve.queued > 2 * QUEUE_LENGTH) this.drain(QUEUE_LENGTH);
  }

  private drain(length: i32): void {
    while (this.sieve.queued > length) {
      this.budget -= this.sieve.queued;
      if (this.tallies) this.sieve.tally(this.table);
      else this.sum += this.sieve.look(this.table);
    }
  }
}
