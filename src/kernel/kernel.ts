import type { Block } from '../counting/block.ts';
import type { Job, Listing } from '../job.ts';
import type { OpenSquares } from '../open-squares.ts';
import type { Backend } from '../types.ts';

/** The one seam between the backends. Everything above it is written once. */
export interface Kernel {
  readonly name: Backend;
  /** Every solution in order, by the backend's fastest method. */
  list(open: OpenSquares): Listing;
  /** The same by plain backtracking, the very same source on both backends: the fair race between them. */
  backtrack(open: OpenSquares): Listing;
  /** The weighted sum of a block of the colour split. */
  sumBlock(block: Block): Job<bigint>;
}

/** How many queens a lister tries between pauses: about a millisecond's worth. */
export const LIST_BUDGET = 100_000;
