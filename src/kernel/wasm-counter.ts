import { type Block, COUNT_BUDGET, type WeightedHalves } from '../counting/block.ts';
import type { Job } from '../job.ts';
import { type Address, Arena } from './arena.ts';

/** The exports of assembly/count/index.ts. */
interface CountExports {
  newHalves(halves: Address, weights: Address): Address;
  newBlockSum(open: Address, evenRows: Address, ...oddRowsAndColumns: Address[]): Address;
  runBlockSum(sum: Address, budget: number): number;
  blockSumFinished(sum: Address): number;
}

export function* sumBlockInWasm(module: WebAssembly.Module, block: Block): Job<bigint> {
  const arena = new Arena<CountExports>(module);
  const copyHalves = ({ halves, weights }: WeightedHalves): Address =>
    arena.wasm.newHalves(arena.copyIn(halves), arena.copyIn(weights));
  try {
    const blockSum = arena.wasm.newBlockSum(
      arena.copyIn(block.open),
      arena.copyIn(block.evenRows),
      ...[block.oddRows, block.evenColumns, block.oddColumns].map(copyHalves),
    );
    let sum = 0n;
    while (!arena.wasm.blockSumFinished(blockSum)) {
      sum += BigInt(arena.wasm.runBlockSum(blockSum, COUNT_BUDGET));
      yield;
    }
    return sum;
  } finally {
    arena.release();
  }
}
