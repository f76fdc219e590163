import { unclearedArray } from '../portable/arrays';
import { CompleteSearch } from '../portable/complete-search';
import { Constraints } from '../portable/constraints';
import { LaneSearch } from '../portable/lane-search';
import { LocalSearch } from '../portable/local-search';
import { Squares } from '../portable/squares';
import { TallySearch } from '../portable/tally-search';
import { SimdLanes } from './simd-lanes';

export function newConstraints(n: i32, taken: Int32Array, blocked: Int32Array): Constraints {
  return new Constraints(n, taken, blocked);
}

function inLanes<Lane>(squares: Squares, ordered: boolean): CompleteSearch {
  return new LaneSearch<SimdLanes<Lane>>(squares, new SimdLanes<Lane>(squares.counts.length), ordered);
}

export function newCompleteSearch(
  constraints: Constraints,
  positions: Int32Array,
  ordered: boolean,
): CompleteSearch {
  const squares = Squares.of(constraints, positions);
  if (squares === null) return new TallySearch(constraints, positions);
  return squares.most < 16 ? inLanes<i16>(squares, ordered) : inLanes<i32>(squares, ordered);
}

export function runCompleteSearch(search: CompleteSearch, budget: i32): i32 {
  return search.run(budget);
}

export function foundEndings(search: CompleteSearch): Int32Array {
  return search.endings;
}

export function completeSearchFinished(search: CompleteSearch): boolean {
  return search.finished;
}

export function newLocalSearch(constraints: Constraints, freeRows: i32, seed: i32): LocalSearch {
  return new LocalSearch(constraints, unclearedArray(freeRows), unclearedArray(freeRows), seed);
}

export function runLocalSearch(search: LocalSearch, budget: i32): boolean {
  return search.run(budget);
}

export function placedRows(search: LocalSearch): Int32Array {
  return search.rows;
}

export function placedColumns(search: LocalSearch): Int32Array {
  return search.columns;
}
