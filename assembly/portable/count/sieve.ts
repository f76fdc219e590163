import { PlacementIndex } from './placement-index';

/** The queue is worked down to this length, and allowed to grow to twice as much. */
export const QUEUE_LENGTH = 128;

/**
 * The loops over words of placements, which each backend writes for its own word size.
 *
 * A list holds the words that still have a placement alive, and lists are stacked end to end, counted in
 * words. The first holds the whole index. The queue holds words whose placements each complete a colour.
 */
export abstract class Sieve {
  queued: i32 = 0;

  /** Makes the first list, and returns its end. */
  abstract open(index: PlacementIndex, depth: i32): i32;

  /** Lists, from `end` on, what a queen with these fields spares of `start` to `end`. Returns the new end. */
  abstract sift(start: i32, end: i32, sumField: i32, differenceField: i32): i32;

  /** Likewise, but into the queue, with the table offset of the queen's side. */
  abstract enqueue(start: i32, end: i32, sumField: i32, differenceField: i32, offset: i32): void;

  /** Takes one placement out of each queued word, and adds one to its cell. */
  abstract tally(table: Int32Array): void;

  /** Takes one placement out of each queued word, and returns the sum of their cells. */
  abstract look(table: Int32Array): f64;

  /** Multiplies `length` cells by `factor * min(cap, its own weight)`. */
  abstract weigh(
    table: Int32Array,
    cell: i32,
    weights: Int32Array,
    first: i32,
    length: i32,
    cap: i32,
    factor: i32,
  ): void;
}
