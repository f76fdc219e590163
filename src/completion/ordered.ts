import type { Kernel } from '../kernel/kernel.ts';
import { allEndings, type EndingsListing } from './endings.ts';
import { findSolution } from './find.ts';
import { copyOf, freePositions, type Remainder } from './remainder.ts';

/** The last rows are searched in order: few before the first solution, and more once they come in bulk. */
const FEWEST_LAST_ROWS = 14;
const MOST_LAST_ROWS = 24;

/**
 * Every solution, in order. A search that must take the rows in order can sink for ever into a hopeless
 * start, so above the last rows a queen stays only if a search in any order can finish the board.
 */
export function* endingsInOrder(kernel: Kernel, remainder: Remainder): EndingsListing {
  const { freeRows } = remainder;
  const positions = yield* freePositions(remainder);
  const columns = positions.subarray(freeRows);
  const { constraints, board } = yield* copyOf(remainder);
  let lastDepth = Math.max(freeRows - FEWEST_LAST_ROWS, 0);
  /** For each depth, how many of the columns its row has tried. */
  const tried = new Int32Array(lastDepth + 1);
  const rest = (depth: number): Remainder => ({ constraints, board, freeRows: freeRows - depth });
  for (let depth = 0; depth >= 0; ) {
    const row = positions[depth];
    if (depth === lastDepth) yield* allEndings(kernel, rest(depth), true);
    if (depth === lastDepth || tried[depth] === freeRows) {
      if (depth >= freeRows - MOST_LAST_ROWS) lastDepth = depth;
      tried[depth--] = 0;
      if (depth >= 0) constraints.toggleQueen(positions[depth], board[positions[depth]]);
      continue;
    }
    board[row] = columns[tried[depth]++];
    if (!constraints.isOpen(row, board[row])) continue;
    constraints.toggleQueen(row, board[row]);
    if (yield* findSolution(kernel, rest(depth + 1), 0)) depth++;
    else constraints.toggleQueen(row, board[row]);
    yield;
  }
}
