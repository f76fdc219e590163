import type { Square } from '../index.ts';
import { buttonAt } from './board-view.ts';
import { byId } from './dom.ts';
import { type Piece, toggled } from './puzzle.ts';
import type { Stage } from './stage.ts';

const ARROWS: Record<string, Square> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function squareOf({ target }: Event): Square | undefined {
  const cell = (target as Element).closest('td');
  const row = cell?.closest('tr');
  return cell && row ? [row.rowIndex, cell.cellIndex] : undefined;
}

/** Lets the pointer and the keyboard place queens and block squares. */
export function setUpBoardInput(stage: Stage): void {
  const board = byId('board');
  const toggle = (piece: Piece, event: Event): void => {
    const square = squareOf(event);
    if (!square) return;
    event.preventDefault();
    stage.setPuzzle(toggled(stage.puzzle, piece, square));
  };

  board.addEventListener('click', (event) => {
    toggle(byId<HTMLInputElement>('block-tool').checked ? 'blocked' : 'queens', event);
  });
  board.addEventListener('contextmenu', (event) => toggle('blocked', event));
  board.addEventListener('keydown', (event) => {
    const square = squareOf(event);
    if (!square || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key.toLowerCase() === 'x') toggle('blocked', event);
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    buttonAt([square[0] + arrow[0], square[1] + arrow[1]])?.focus();
  });
  board.addEventListener('focusin', ({ target }) => {
    for (const button of board.querySelectorAll('button')) button.tabIndex = button === target ? 0 : -1;
  });
}
