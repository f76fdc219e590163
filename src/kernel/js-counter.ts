import { BlockSum } from '../../assembly/portable/count/block-sum.ts';
import { Halves } from '../../assembly/portable/count/halves.ts';
import type { Block, WeightedHalves } from '../counting/block.ts';
import type { Job } from '../job.ts';
import { NarrowSieve } from './js-sieve.ts';

export function* sumBlockInJs(block: Block): Job<bigint> {
  const copyHalves = ({ halves, weights }: WeightedHalves): Halves =>
    new Halves(Int32Array.from(halves), Int32Array.from(weights));
  const blockSum = new BlockSum(
    block.open,
    Int32Array.from(block.evenRows),
    copyHalves(block.oddRows),
    copyHalves(block.evenColumns),
    copyHalves(block.oddColumns),
    new NarrowSieve(),
    new NarrowSieve(),
  );
  let sum = 0n;
  while (!blockSum.finished) {
    sum += BigInt(blockSum.run(200_000));
    yield;
  }
  return sum;
}
