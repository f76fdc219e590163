import type { Backend } from '../types.ts';

interface RowLabel {
  name: string;
  /** The algorithm, so that nobody takes a better method for a faster engine. */
  method: string;
  /** The largest n that it finishes quickly. */
  maxSize?: number;
}

export interface CallRow extends RowLabel {
  /** Makes the input, which is not timed, and returns the call that is. */
  prepare(n: number): () => unknown;
}

export interface CommandRow extends RowLabel {
  /** A shell command, timed from its start to its exit. */
  command(n: number): string;
  /** Boils its output down to the number that the task expects. */
  tally(output: Buffer, n: number): number | bigint;
}

/** One way to do a task. */
export type Row = CallRow | CommandRow;

/** A job that several rows race to do. The first row is the one that the others are ratios of. */
export interface Task {
  name: string;
  about: string;
  sizes: number[];
  rows: Row[];
  /** Boils a call's answer down to a number, untimed. By default the answer is that number. */
  tally?(answer: never, n: number): number | bigint;
  /** The right number, or undefined where none is known. */
  expected(n: number): number | undefined;
}

/** One figure of the table: a row doing a task at a size. */
export interface Cell<Kind extends Row = Row> {
  task: Task;
  row: Kind;
  n: number;
}

export interface Timing {
  firstMs: number;
  warmMs?: number;
  /** The whole process's peak resident memory, up to the end of the first call. */
  peakMb?: number;
}

/** A row for each backend, making the same call. */
export function onBothBackends(
  call: (n: number, backend: Backend) => unknown,
  labels: Record<Backend, Omit<RowLabel, 'name'>>,
): CallRow[] {
  return (['wasm', 'js'] as const).map((backend) => ({
    name: backend,
    ...labels[backend],
    prepare: (n) => () => call(n, backend),
  }));
}

export function checkAnswer({ task, row, n }: Cell, tally: number | bigint): void {
  const expected = task.expected(n);
  if (Number(tally) !== expected) {
    throw new Error(`wrong answer from ${row.name} to ${task.name} ${n}: got ${tally}, expected ${expected}`);
  }
}
