import { BlockSum, type Toolkit } from '../../assembly/portable/count/block-sum.ts';
import { Halves } from '../../assembly/portable/count/halves.ts';
import type { Block, WeightedHalves } from '../counting/block.ts';
import { COUNT_BUDGET } from '../counting/block.ts';
import type { Job } from '../job.ts';
import { ScalarSparseJoin } from './js-sparse-join.ts';

const toolkit: Toolkit = {
  tallyJoin: (colour) => new ScalarSparseJoin(colour, true),
  lookUpJoin: (colour) => new ScalarSparseJoin(colour, false),
  weigh(table, cell, weights, first, length, cap, factor) {
    for (let i = 0; i < length; i++) table[cell + i] *= factor * Math.min(cap, weights[first + i]);
  },
};

function toHalves({ halves, weights }: WeightedHalves): Halves {
  return new Halves(Int32Array.from(halves), Int32Array.from(weights));
}

export function* sumBlockInJs({ open, evenRows, oddRows, evenColumns, oddColumns }: Block): Job<bigint> {
  const blockSum = new BlockSum(toolkit, open, Int32Array.from(evenRows), toHalves(oddRows), toHalves(evenColumns), toHalves(oddColumns));
  let sum = 0n;
  while (!blockSum.finished) {
    sum += BigInt(blockSum.run(COUNT_BUDGET));
    yield;
  }
  return sum;
}
