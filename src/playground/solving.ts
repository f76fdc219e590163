import { type Board, type Square, solveAsync } from '../index.ts';
import { onClick } from './dom.ts';
import { SolutionPages } from './solution-pages.ts';
import type { Stage } from './stage.ts';
import { explain, number } from './words.ts';

const SEARCH = { threads: 1, timeout: 20_000 };

function showSolution(stage: Stage, board: Board | null | undefined, caption: string): void {
  if (!board) {
    stage.say('This board has no solution.', 'bad');
    return;
  }
  const givenRows = new Set(stage.puzzle.queens.map(([row]) => row));
  const queens = board.map((column, row): Square => [row, column]);
  stage.show({ found: queens.filter(([row]) => !givenRows.has(row)) });
  stage.say(caption, 'good');
}

/** Gives a search the board. One that a later action has overtaken ends in silence. */
async function search(stage: Stage, work: (turn: AbortSignal) => Promise<void>): Promise<void> {
  const turn = stage.takeTurn();
  stage.say('Searching…');
  try {
    await work(turn);
  } catch (error) {
    if (!turn.aborted) stage.say(explain(error));
  }
}

function complete(stage: Stage, seed?: number): Promise<void> {
  return search(stage, async (signal) => {
    const board = await solveAsync(stage.puzzle, { ...SEARCH, seed, signal });
    signal.throwIfAborted();
    showSolution(stage, board, seed === undefined ? 'Completed.' : `A random solution, from seed ${seed}.`);
  });
}

export function setUpSolving(stage: Stage): void {
  let pages = new SolutionPages(stage.puzzle, SEARCH);
  stage.onPuzzle(() => {
    pages.close();
    pages = new SolutionPages(stage.puzzle, SEARCH);
  });
  const turnPage = (by: 1 | -1): Promise<void> =>
    search(stage, async (turn) => {
      const { board, index, total } = await pages.turn(by);
      turn.throwIfAborted();
      showSolution(stage, board, `Solution ${number(index + 1)}${total ? ` of ${number(total)}` : ''}.`);
    });

  onClick('complete', () => complete(stage));
  onClick('random', () => complete(stage, Math.floor(Math.random() * 2 ** 32)));
  onClick('next', () => turnPage(1));
  onClick('previous', () => turnPage(-1));
}
