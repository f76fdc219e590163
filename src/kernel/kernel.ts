import type { Constraints } from '../../assembly/portable/constraints.ts';
import type { Block } from '../counting/block.ts';
import type { Job, Listing } from '../job.ts';
import type { Keep } from '../listing/classes.ts';
import type { OpenSquares } from '../open-squares.ts';
import type { Backend } from '../types.ts';

/** A local search under way. See assembly/portable/local-search.ts. */
export interface LocalRun {
  /** Tries about `budget` more squares. Returns whether every free row has its queen. */
  run(budget: number): boolean;
  /** Where those queens stand. Read both anew after every pause. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  /** Gives back the memory, on a backend that needs telling. */
  release?(): void;
}

/** The one seam between the backends. Everything above it is written once. */
export interface Kernel {
  readonly name: Backend;
  /** Every solution in order, by the backend's fastest method. */
  list(open: OpenSquares): Listing;
  /** Of those, the ones that are least among their rotations and reflections: alone, or with all of them. */
  listClasses(open: OpenSquares, keep: Keep): Listing;
  /** Every solution by plain backtracking, the very same source on both backends: the fair race between them. */
  backtrack(open: OpenSquares): Listing;
  /** The weighted sum of a block of the colour split. */
  sumBlock(block: Block): Job<bigint>;
  /**
   * Every way to fill the free rows, a column for each. `positions` has those rows, at least one, and then
   * the free columns. `ordered`, which is for 31 free rows at most, lists in the order of both.
   */
  complete(constraints: Constraints, positions: Int32Array, ordered: boolean): Listing<Int32Array>;
  /** Starts a local search, which takes the same steps on every backend. */
  searchLocally(constraints: Constraints, freeRows: number, seed: number): LocalRun;
}

/**
 * How many queens a lister tries before its pause number `run`. That soon grows to about a millisecond's
 * worth, but starts small, as many callers want only the first board.
 */
export function listBudget(run: number): number {
  return 2048 << Math.min(run, 6);
}

/** How many squares the other searches look at between pauses: under a millisecond's worth. */
export const SEARCH_BUDGET = 100_000;
