import { Halves, Block as KernelBlock } from '../../assembly/portable/count/block.ts';
import { BlockSum, tallyParity } from '../../assembly/portable/count/block-sum.ts';
import { Colour } from '../../assembly/portable/count/colour.ts';
import { Table } from '../../assembly/portable/count/table.ts';
import { type Block, COUNT_BUDGET, type WeightedHalves } from '../counting/block.ts';
import type { Job } from '../job.ts';
import { ScalarSparseJoin } from './js-sparse-join.ts';

function toHalves({ halves, weights }: WeightedHalves): Halves {
  return new Halves(halves, weights);
}

export function* sumBlockInJs({ open, evenRows, oddRows, evenColumns, oddColumns }: Block): Job<bigint> {
  const block = new KernelBlock(
    open,
    evenRows,
    toHalves(oddRows),
    toHalves(evenColumns),
    toHalves(oddColumns),
  );
  const table = new Table(block, tallyParity(block));
  const tally = new ScalarSparseJoin(new Colour(block, table, table.parity), true);
  const lookUp = new ScalarSparseJoin(new Colour(block, table, 1 - table.parity), false);
  const blockSum = new BlockSum(block, table, tally, lookUp);
  let sum = 0n;
  while (!blockSum.finished) {
    sum += BigInt(blockSum.run(COUNT_BUDGET));
    yield;
  }
  return sum;
}
