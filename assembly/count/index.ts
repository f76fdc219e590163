import { BlockSum } from '../portable/count/block-sum';
import { Halves } from '../portable/count/halves';
import { WideSieve } from './wide-sieve';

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
  return new BlockSum(open, evenRows, oddRows, evenColumns, oddColumns, new WideSieve(), new WideSieve());
}

export function runBlockSum(sum: BlockSum, budget: i32): f64 {
  return sum.run(budget);
}

export function blockSumFinished(sum: BlockSum): boolean {
  return sum.finished;
}
