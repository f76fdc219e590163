import { format } from '../index.ts';
import { onClick } from './dom.ts';
import { fromFragment, toFragment } from './link.ts';
import type { Stage } from './stage.ts';
import { explain } from './words.ts';

async function copyLink(stage: Stage): Promise<void> {
  try {
    await navigator.clipboard.writeText(location.href);
    stage.say('Copied a link to this puzzle.', 'good');
  } catch {
    stage.say('The browser keeps the clipboard closed. The address bar holds the link.');
  }
}

function saveSvg({ puzzle, scene }: Stage): void {
  const picture = format({ ...puzzle, queens: [...puzzle.queens, ...(scene.found ?? [])] }, 'svg');
  const link = document.createElement('a');
  link.href = `data:image/svg+xml,${encodeURIComponent(picture)}`;
  link.download = `${puzzle.n}-queens.svg`;
  link.click();
}

/** Sets the puzzle that the address names, or keeps the present one and says what is wrong. */
export function openLink(stage: Stage): void {
  try {
    stage.setPuzzle(location.hash ? fromFragment(location.hash) : stage.puzzle);
  } catch (error) {
    stage.setPuzzle(stage.puzzle);
    stage.takeTurn();
    stage.say(`That link cannot be read: ${explain(error)}`, 'bad');
  }
}

export function setUpSharing(stage: Stage): void {
  onClick('share', () => copyLink(stage));
  onClick('save', () => saveSvg(stage));
  stage.onPuzzle(() => history.replaceState(null, '', toFragment(stage.puzzle)));
  addEventListener('hashchange', () => openLink(stage));
}
