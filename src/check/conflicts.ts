import type { Position, Square } from '../types.ts';
import { checkPosition, type Placement } from './placement.ts';

/** Two queens that attack each other. `a` comes before `b` in reading order. */
export interface Conflict {
  a: Square;
  b: Square;
  line: 'row' | 'column' | 'diagonal';
}

/** The four ways that a queen attacks, each with a numbering of its lines from 0 to under 2n. */
const DIRECTIONS: [Conflict['line'], (row: number, column: number, n: number) => number][] = [
  ['row', (row) => row],
  ['column', (_, column) => column],
  ['diagonal', (row, column) => row + column],
  ['diagonal', (row, column, n) => row - column + n],
];

/** For each direction, links each queen to the next one on her line. Queen 0 follows none, so 0 ends a line. */
function linkLines({ n, rows, columns }: Placement): Int32Array[] {
  return DIRECTIONS.map(([, lineOf]) => {
    const first = new Int32Array(2 * n);
    const next = new Int32Array(rows.length);
    for (let queen = rows.length - 1; queen >= 0; queen--) {
      const line = lineOf(rows[queen], columns[queen], n);
      next[queen] = first[line];
      first[line] = queen;
    }
    return next;
  });
}

export function* attackingPairs(placement: Placement): IterableIterator<Conflict> {
  const { rows, columns } = placement;
  const links = linkLines(placement);
  for (let a = 0; a < rows.length; a++) {
    for (let direction = 0; direction < links.length; direction++) {
      const next = links[direction];
      for (let b = next[a]; b !== 0; b = next[b]) {
        yield { a: [rows[a], columns[a]], b: [rows[b], columns[b]], line: DIRECTIONS[direction][0] };
      }
    }
  }
}

/** How many pairs `attackingPairs` yields, in linear time. */
export function countAttackingPairs({ n, rows, columns }: Placement): number {
  let pairs = 0;
  for (const [, lineOf] of DIRECTIONS) {
    const queensOn = new Int32Array(2 * n);
    for (let queen = 0; queen < rows.length; queen++)
      pairs += queensOn[lineOf(rows[queen], columns[queen], n)]++;
  }
  return pairs;
}

/**
 * Lists lazily every pair of queens that share a line, whatever stands between them.
 *
 * @example
 * [...conflicts([0, 1])]; // [{ a: [0, 0], b: [1, 1], line: 'diagonal' }]
 */
export function conflicts(position: Position): IterableIterator<Conflict> {
  return attackingPairs(checkPosition(position));
}
