export const Exit = { done: 0, negative: 1, badInput: 2, gaveUp: 3 } as const;

/** Says something to the person, and keeps standard output for the result. */
export function remark(text: string): void {
  process.stderr.write(`${text}\n`);
}
