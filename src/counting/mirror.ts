import type { Kernel } from '../kernel/kernel.ts';
import { emptyBoard } from '../open-squares.ts';

/** Counts a tiny empty board in one search: a solution that starts left of the middle stands for its mirror too. */
export function countByMirror(kernel: Kernel, n: number): bigint {
  const open = emptyBoard(n);
  open[0] >>>= n >> 1;
  let found = 0;
  for (const batch of kernel.list(open)) {
    for (let start = 0; start < batch.length; start += n) found += 2 * batch[start] === n - 1 ? 1 : 2;
  }
  return BigInt(found);
}
