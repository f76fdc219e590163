import { Block, Halves } from '../portable/count/block';
import { BlockSum, tallyParity } from '../portable/count/block-sum';
import { Colour, queensOn } from '../portable/count/colour';
import { Join } from '../portable/count/join';
import { DenseJoin } from './dense-join';
import { SimdSparseJoin } from './simd-sparse-join';
import { SimdTable } from './simd-table';

/** With more queens than this, too few pairs of placements survive to repay keeping them all. */
const MOST_DENSE_QUEENS = 10;

export function newHalves(halves: Int32Array, weights: Int32Array): Halves {
  return new Halves(halves, weights);
}

export function newBlockSum(
  open: Int32Array,
  evenRows: Int32Array,
  oddRows: Halves,
  evenColumns: Halves,
  oddColumns: Halves,
): BlockSum {
  const block = new Block(open, evenRows, oddRows, evenColumns, oddColumns);
  const parity = tallyParity(block);
  const table = new SimdTable(block, parity);
  const smaller = new Colour(block, table, parity);
  const tally: Join =
    queensOn(block, parity) <= MOST_DENSE_QUEENS ? new DenseJoin(smaller) : new SimdSparseJoin(smaller, true);
  return new BlockSum(block, table, tally, new SimdSparseJoin(new Colour(block, table, 1 - parity), false));
}

export function runBlockSum(sum: BlockSum, budget: i32): f64 {
  return sum.run(budget);
}

export function blockSumFinished(sum: BlockSum): boolean {
  return sum.finished;
}
