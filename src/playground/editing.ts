import { type Order, parse } from '../index.ts';
import { advise } from './advice.ts';
import { byId, onClick } from './dom.ts';
import { MAX_SIZE, resized, toPuzzle } from './puzzle.ts';
import type { Stage } from './stage.ts';
import { explain } from './words.ts';

/** Far more than the largest board needs, and little enough to read without a pause. */
const MAX_PASTED_CHARACTERS = 100_000;

function loadPasted(stage: Stage, form: HTMLFormElement): void {
  const { text, n, indexedBy, base } = Object.fromEntries(new FormData(form)) as Record<string, string>;
  try {
    if (text.length > MAX_PASTED_CHARACTERS) throw new RangeError(`${text.length} characters are too many`);
    const problem = parse(text, {
      n: n ? Number(n) : undefined,
      indexedBy: indexedBy as Order,
      base: base ? (Number(base) as 0 | 1) : undefined,
    });
    stage.setPuzzle(toPuzzle(problem));
  } catch (error) {
    stage.takeTurn();
    stage.say(`That board cannot be read: ${explain(error)}`, 'bad');
  }
}

export function setUpEditing(stage: Stage): void {
  const size = byId<HTMLInputElement>('size');
  size.max = String(MAX_SIZE);
  size.addEventListener('input', () => stage.setPuzzle(resized(stage.puzzle, size.valueAsNumber)));
  onClick('clear', () => stage.setPuzzle({ n: stage.puzzle.n, queens: [], blocked: [] }));
  onClick('show-hints', () => advise(stage));

  const form = byId<HTMLFormElement>('paste');
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    loadPasted(stage, form);
  });

  stage.onPuzzle(() => {
    const { n } = stage.puzzle;
    size.valueAsNumber = n;
    byId('size-value').textContent = `${n} × ${n}`;
    advise(stage);
  });
}
