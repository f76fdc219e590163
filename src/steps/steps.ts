import { TimeoutError } from '../errors.ts';
import { checkOptions, SEARCH_KEYS } from '../options.ts';
import { type CheckedProblem, checkProblem, transposeProblem } from '../problem.ts';
import type { Board, Order, Problem, SearchOptions, Square } from '../types.ts';
import { TextbookBoard } from './textbook-board.ts';

/** One event of the textbook search. A try with no `attacker` is followed by a `place` on its square. */
export type Step =
  | { type: 'try'; square: Square; attacker?: Square }
  | { type: 'place' | 'remove'; square: Square }
  | { type: 'solution'; board: Board };

/** Options of `steps`. It always runs in JavaScript, so `backend` changes nothing. */
export interface StepsOptions extends SearchOptions {
  /** Whether to fill row after row, the default, or column after column. */
  by?: Order;
}

/** Always fills rows: by column, it searches the transposed problem and turns each event back. */
function* search(problem: CheckedProblem, by: Order): Generator<Step, void, void> {
  const { n } = problem;
  const board = new TextbookBoard(by === 'row' ? problem : transposeProblem(problem));
  if (!board.placeGivenQueens()) return;
  const at = (row: number, column: number): Square => (by === 'row' ? [row, column] : [column, row]);

  // The rows that this search has filled, as a stack: recursive generators would cost O(n) an event.
  const filled: number[] = [];
  let row = board.nextEmptyRow(0);
  let column = 0;
  for (;;) {
    if (row === n) yield { type: 'solution', board: board.toBoard(at) };
    if (row === n || column === n) {
      const last = filled.pop();
      if (last === undefined) return;
      row = last;
      column = board.remove(row);
      yield { type: 'remove', square: at(row, column) };
    } else if (board.isOpen(row, column)) {
      const attacker = board.attackerOf(row, column);
      if (attacker) {
        yield { type: 'try', square: at(row, column), attacker: at(attacker[0], attacker[1]) };
      } else {
        yield { type: 'try', square: at(row, column) };
        board.place(row, column);
        filled.push(row);
        yield { type: 'place', square: at(row, column) };
        row = board.nextEmptyRow(row);
        column = 0;
        continue;
      }
    }
    column++;
  }
}

/** The clock stands still while the consumer has an event. */
function* withTimeout(events: Iterable<Step>, timeout: number): Generator<Step, void, void> {
  let deadline = performance.now() + timeout;
  for (const step of events) {
    const left = deadline - performance.now();
    if (left < 0) throw new TimeoutError(timeout);
    yield step;
    deadline = performance.now() + left;
  }
}

/**
 * Plays the textbook backtracking search lazily, one small event at a time, through every solution.
 * Given queens stand from the start and make no events. Blocked squares and excluded diagonals are not tried.
 *
 * @throws {TimeoutError} once `timeout` milliseconds have gone into the search.
 * @example
 * const [first, second, third] = steps(4);
 * first; // { type: 'try', square: [0, 0] }
 * second; // { type: 'place', square: [0, 0] }
 * third; // { type: 'try', square: [1, 0], attacker: [0, 0] }
 */
export function steps(problem: Problem, options: StepsOptions = {}): IterableIterator<Step> {
  const checked = checkProblem(problem);
  const { by, timeout } = checkOptions(options, [...SEARCH_KEYS, 'by']);
  const events = search(checked, by);
  return timeout === Infinity ? events : withTimeout(events, timeout);
}
