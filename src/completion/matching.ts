import type { Pausing } from './chunks.ts';
import { freePositions, type Remainder } from './remainder.ts';

const SQUARES_PER_PAUSE = 100_000;
const NOBODY = 0;

/**
 * Whether the free rows could each have a column of their own if queens were rooks. If not, there is no
 * solution. Backtracking would take for ever to see that twenty rows cannot share nineteen columns.
 */
export function* rooksFit(remainder: Remainder): Pausing<boolean> {
  const { constraints, freeRows } = remainder;
  const positions = yield* freePositions(remainder);
  // Rows are 0 to freeRows - 1 here, and columns follow, so that no column is NOBODY.
  const columnOf = new Int32Array(freeRows);
  const rowOf = new Int32Array(2 * freeRows);
  const reachedFrom = new Int32Array(2 * freeRows);
  const reachedInTurn = new Int32Array(2 * freeRows);
  let work = 0;
  let column = freeRows;

  /** Searches breadth first for a chain of rooks that can each make way, up to an unused column. */
  function* findUnusedColumn(newcomer: number): Pausing<boolean> {
    const queue = [newcomer];
    for (const row of queue) {
      for (let tried = 0; tried < freeRows; tried++) {
        if (++work % SQUARES_PER_PAUSE === 0) yield;
        // Going on from the last column, not from the first, finds the unused ones sooner.
        if (++column === 2 * freeRows) column = freeRows;
        if (reachedInTurn[column] > newcomer || !constraints.allows(positions[row], positions[column]))
          continue;
        reachedInTurn[column] = newcomer + 1;
        reachedFrom[column] = row;
        if (columnOf[rowOf[column]] !== column) return true;
        queue.push(rowOf[column]);
      }
    }
    return false;
  }

  for (let newcomer = 0; newcomer < freeRows; newcomer++) {
    if (!(yield* findUnusedColumn(newcomer))) return false;
    for (let vacant = column; vacant !== NOBODY; ) {
      const row = reachedFrom[vacant];
      rowOf[vacant] = row;
      [columnOf[row], vacant] = [vacant, columnOf[row]];
    }
  }
  return true;
}
