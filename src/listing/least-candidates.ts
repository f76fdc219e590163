import type { Listing } from '../job.ts';
import type { Kernel } from '../kernel/kernel.ts';
import { emptyBoard } from '../open-squares.ts';

/**
 * In order, the solutions of an empty board of 2 to 32 that may be least in their class. Any edge can be
 * turned into the top row, so in a least board no edge's queen is nearer to a corner than the top row's.
 */
export function* leastCandidates(kernel: Kernel, n: number): Listing {
  yield* cornerCandidates(kernel, n);
  const sides = 1 | (1 << (n - 1));
  for (let gap = 1; 2 * gap < n - 1; gap++) {
    const open = emptyBoard(n);
    for (let i = 0; i < gap; i++) {
      open[i] &= ~sides;
      open[n - 1 - i] &= ~sides;
      open[n - 1] &= ~((1 << i) | (1 << (n - 1 - i)));
    }
    open[0] = 1 << gap;
    yield* kernel.list(open);
  }
}

/** With a queen in the corner, the only rival is the transpose, whose second row is our second column. */
function* cornerCandidates(kernel: Kernel, n: number): Listing {
  for (let second = 2; second < n; second++) {
    const open = emptyBoard(n);
    for (let row = 2; row < second; row++) open[row] &= ~2;
    open[0] = 1;
    open[1] = 1 << second;
    yield* kernel.list(open);
  }
}
