/** The SIMD lanes name a line in the low bits of its score, which bounds the number of lines. */
export const MAX_LINES = 512;

export const DEAD_END = -1;
export const NONE_FORCED = -2;

/**
 * Keeps states of a tight problem. A state is a set of lanes, one for each free row and column:
 *
 *   | needs a queen | a bit for each of the line's own open squares, in order |
 *     the sign bit    the other 15 or 31
 *
 * A line numbers only the squares that were open at the start, so the size of the board does not matter.
 */
export abstract class Lanes {
  /** The lane of a line that needs a queen and has no square for it. */
  dead: i32;

  constructor(bits: i32) {
    this.dead = -1 << (bits - 1);
  }

  /** Makes a state with `lane` in every line, and returns its handle, which is never 0. */
  abstract newState(lane: i32): i32;

  abstract get(state: i32, line: i32): i32;

  abstract set(state: i32, line: i32, lane: i32): void;

  /**
   * Writes `from & spared` to `to`, which is all that it takes to place a queen.
   * Returns DEAD_END, or else a line with just one square left, or else NONE_FORCED.
   */
  abstract narrow(from: i32, spared: i32, to: i32): i32;

  /** A dead line of a state that `narrow` has just found to be a dead end. */
  abstract deadLine(state: i32): i32;

  /** Among the lines that need a queen, if any do, the one with the least weight times spare squares. */
  abstract tightestLine(state: i32, weights: Float32Array): i32;
}
