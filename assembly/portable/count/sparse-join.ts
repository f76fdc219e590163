import { Colour } from './colour';
import { Join } from './join';
import { Frame } from './lattice-search';
import { SortedIndex } from './sorted-index';

/** The queue is worked down to this length whenever it has grown to twice as much. */
export const QUEUE_LENGTH = 128;

/**
 * A join that carries along only the words of the index in which something is alive. Each backend writes
 * the loops over words for its own word size.
 *
 * There is a list of live words for each depth, stacked end to end; the first holds the whole index.
 * Words that outlive the last queen wait in a queue, which gives up its placements without branching.
 */
export abstract class SparseJoin extends Join {
  protected queued: i32 = 0;

  /** A join either tallies its placements in the table, or looks up what the other colour has tallied. */
  constructor(
    colour: Colour,
    private tallies: boolean,
  ) {
    super(colour, new SortedIndex(colour));
  }

  /** Lists, from `end` on, what is alive in `start` to `end` and in neither bitset. Returns the new end. */
  protected abstract sift(start: i32, end: i32, onSum: i32, onDifference: i32): i32;

  /** Likewise, but into the queue, with the walked lattice's share of the cells' address. */
  protected abstract enqueue(start: i32, end: i32, onSum: i32, onDifference: i32, offset: i32): void;

  /** Takes one placement out of each queued word, and adds one to its cell. */
  protected abstract tally(): void;

  /** Takes one placement out of each queued word, and returns the sum of their cells. */
  protected abstract lookUp(): f64;

  run(budget: i32): i32 {
    this.budget = budget;
    this.drain(QUEUE_LENGTH);
    this.search(this.budget);
    this.drain(0);
    return this.budget;
  }

  protected enter(frame: Frame, sum: i32, difference: i32): boolean {
    const next = frame.below;
    this.budget -= frame.end - frame.start;
    next.start = frame.end;
    next.end = this.sift(frame.start, frame.end, this.index.onSum(sum), this.index.onDifference(difference));
    return next.end > next.start;
  }

  protected arrive(frame: Frame, sum: i32, difference: i32, columns: i32): void {
    const offset = this.colour.walkedOffset(columns);
    this.budget -= frame.end - frame.start;
    this.enqueue(frame.start, frame.end, this.index.onSum(sum), this.index.onDifference(difference), offset);
    if (this.queued > 2 * QUEUE_LENGTH) this.drain(QUEUE_LENGTH);
  }

  private drain(length: i32): void {
    while (this.queued > length && this.budget > 0) {
      this.budget -= this.queued;
      if (this.tallies) this.tally();
      else this.sum += this.lookUp();
    }
  }
}
