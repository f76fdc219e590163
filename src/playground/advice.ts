import { conflicts, hints, isSolution, type Square, TimeoutError } from '../index.ts';
import { byId, nextTask } from './dom.ts';
import type { Puzzle } from './puzzle.ts';
import type { Stage } from './stage.ts';
import { plural } from './words.ts';

/** Hints are found on the page's own thread, so they get no longer than a person can overlook. */
const HINT_TIMEOUT_MS = 120;
const MAX_ATTACKS_SHOWN = 100;

function firstAttacks(puzzle: Puzzle): [Square, Square][] {
  const attacks: [Square, Square][] = [];
  for (const { a, b } of conflicts(puzzle)) {
    if (attacks.push([a, b]) === MAX_ATTACKS_SHOWN) break;
  }
  return attacks;
}

function showHints(stage: Stage, placed: string): void {
  try {
    const squares = hints(stage.puzzle, { timeout: HINT_TIMEOUT_MS });
    stage.show({ hints: squares });
    if (squares.length === 0) stage.say(`${placed} This board has no solution.`, 'bad');
    else stage.say(`${placed} ${plural(squares.length, 'square')} can still be part of a solution.`);
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
    stage.say(`${placed} Hints would take too long here; Complete can still search.`);
  }
}

/** Shows the puzzle with its attacks at once, and its hints as soon as that is drawn. */
export async function advise(stage: Stage): Promise<void> {
  const turn = stage.takeTurn();
  const { puzzle } = stage;
  const attacks = firstAttacks(puzzle);
  stage.show({ attacks });
  if (attacks.length > 0) {
    const orMore = attacks.length === MAX_ATTACKS_SHOWN ? ' or more' : '';
    return stage.say(`${plural(attacks.length, 'attacking pair')}${orMore}.`, 'bad');
  }
  if (isSolution(puzzle)) return stage.say('Solved! No queen attacks another.', 'good');

  const placed = `${puzzle.queens.length} of ${plural(puzzle.n, 'queen')} placed.`;
  stage.say(placed);
  await nextTask();
  if (!turn.aborted && byId<HTMLInputElement>('show-hints').checked) showHints(stage, placed);
}
