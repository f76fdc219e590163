import { drawBoard, type Scene } from './board-view.ts';
import { byId } from './dom.ts';
import type { Puzzle } from './puzzle.ts';

export type Tone = 'plain' | 'good' | 'bad';

/** The puzzle, and the board and status line that the panels take turns to use. */
export class Stage {
  puzzle: Puzzle = { n: 8, queens: [], blocked: [] };
  /** What the board shows on top of the puzzle. */
  scene: Scene = {};
  private turn = new AbortController();
  private readonly listeners: (() => void)[] = [];

  setPuzzle(puzzle: Puzzle): void {
    this.puzzle = puzzle;
    for (const listener of this.listeners) listener();
  }

  onPuzzle(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Ends the turn of whoever had the board. The signal tells when this turn ends too. */
  takeTurn(): AbortSignal {
    this.turn.abort();
    this.turn = new AbortController();
    return this.turn.signal;
  }

  show(scene: Scene): void {
    this.scene = scene;
    drawBoard(this.puzzle, scene);
  }

  say(text: string, tone: Tone = 'plain'): void {
    const status = byId('status');
    status.textContent = text;
    status.className = tone;
  }
}
