import { type Square, TimeoutError } from '../index.ts';

export const number = new Intl.NumberFormat('en').format;

export function plural(amount: number | bigint, noun: string): string {
  return `${number(amount)} ${noun}${Number(amount) === 1 ? '' : 's'}`;
}

export function duration(ms: number): string {
  const [amount, unit] = ms < 1 ? [ms * 1000, 'µs'] : ms < 1000 ? [ms, 'ms'] : [ms / 1000, 's'];
  return `${Number(amount.toPrecision(2))} ${unit}`;
}

export function squareName([row, column]: Square): string {
  return `row ${row}, column ${column}`;
}

export function explain(error: unknown): string {
  if (error instanceof TimeoutError) return `The search ${error.message}. There may still be a solution.`;
  return error instanceof Error ? error.message : String(error);
}
