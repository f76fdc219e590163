/** What a character of a grid stands for. The rest of the grid decides what a cross or a ring means. */
export type Mark = 'queen' | 'empty' | 'blocked' | 'cross' | 'ring';

const SPELLINGS: Record<Mark, string> = {
  queen: 'Q q 1 ♛ ♕ 👑 👸 true True TRUE',
  empty: '. - _ 0 · ⋅ ∙ – — − □ ■ ◻ ◼ ☐ ⬜ ⬛ ░ ▒ false False FALSE',
  blocked: '#',
  cross: 'x X × * @ ● •',
  ring: 'o O ○',
};

function spellOut(): Map<string, Mark> {
  const marks = new Map<string, Mark>([['', 'empty']]);
  for (const [mark, spellings] of Object.entries(SPELLINGS)) {
    for (const spelling of spellings.split(' ')) marks.set(spelling, mark as Mark);
  }
  return marks;
}

export const MARKS: ReadonlyMap<string, Mark> = /* @__PURE__ */ spellOut();

export const isMark = (cell: string): boolean => MARKS.has(cell);

export const isInteger = (cell: string): boolean => /^-?\d+$/.test(cell);

export const isBit = (cell: string): boolean => cell === '0' || cell === '1';

/** Whether the cells count up or down by one, as the labels along a board's edge do. */
export function areLabels(cells: readonly string[]): boolean {
  const step = Number(cells[1]) - Number(cells[0]);
  return Math.abs(step) === 1 && cells.every((cell, i) => isInteger(cell) && +cell === +cells[0] + i * step);
}

/** Whether a number such as 2413 has each column once, which a total or a time hardly ever has. */
export function isDigitList(cell: string): boolean {
  if (cell.length < 4 || cell.length > 10) return false;
  const digits = [...cell].sort().join('');
  return '0123456789'.startsWith(digits) || '123456789'.startsWith(digits);
}
