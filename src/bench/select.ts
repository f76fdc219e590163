import { checkChoice, checkInteger, show } from '../validate.ts';
import { firstNumber } from './processes.ts';
import type { Cell, CommandRow, Task } from './task.ts';

export interface Selection {
  tasks?: string[];
  sizes?: number[];
  rows?: string[];
  /** Each is `name=command`, with `{n}` for the size. */
  outside?: string[];
}

function outsideRow(text: string): CommandRow {
  const [, name, template] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new RangeError(`--outside must be name=command, got ${show(text)}`);
  return {
    name,
    method: 'outside command, its start included',
    command: (n) => template.replaceAll('{n}', String(n)),
    tally: firstNumber,
  };
}

function checkSize(task: Task, n: number): void {
  checkInteger('a size', n, 1, Number.MAX_SAFE_INTEGER);
  if (task.expected(n) === undefined) throw new RangeError(`no known answer to check ${task.name} ${n} with`);
}

/** The races to run: each is the cells of one task at one size. */
export function selectRaces(all: Task[], { tasks, sizes, rows, outside = [] }: Selection): Cell[][] {
  const taskNames = all.map(({ name }) => name);
  for (const name of tasks ?? []) checkChoice('a task', name, taskNames);
  const chosen = all.filter(({ name }) => tasks?.includes(name) ?? true);
  const rowNames = [...new Set(chosen.flatMap((task) => task.rows.map(({ name }) => name)))];
  for (const name of rows ?? []) checkChoice('a row', name, rowNames);
  const outsiders = outside.map(outsideRow);

  return chosen
    .flatMap((task) =>
      (sizes ?? task.sizes).map((n) => {
        checkSize(task, n);
        // Asking for both a row and a size overrides the row's limit.
        const entrants = task.rows
          .filter(({ name }) => rows?.includes(name) ?? true)
          .filter(({ maxSize = Infinity }) => n <= maxSize || (rows && sizes));
        return [...entrants, ...outsiders].map((row) => ({ task, row, n }));
      }),
    )
    .filter((race) => race.length > 0);
}
