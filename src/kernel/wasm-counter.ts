import type { Block } from '../counting/block.ts';
import type { Job } from '../job.ts';
import { sumBlockInJs } from './js-counter.ts';

export function sumBlockInWasm(_module: WebAssembly.Module, block: Block): Job<bigint> {
  return sumBlockInJs(block);
}
