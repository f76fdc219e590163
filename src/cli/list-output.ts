import { batches, solutions } from '../solutions.ts';
import type { ListOptions, ProblemObject } from '../types.ts';
import { BoardEncoder, MAX_ENCODED_SIZE } from './board-encoder.ts';
import { type Printer, write } from './board-output.ts';

/** The text of the solutions, each with the gap before it. */
function* chunks(problem: ProblemObject, options: ListOptions, printer: Printer): Generator<Uint8Array> {
  const { n } = problem;
  const { print, gap, layout } = printer;
  if (layout && n >= 1 && n <= MAX_ENCODED_SIZE) {
    const listing = batches(problem, options);
    const encoder = new BoardEncoder(layout, gap, n);
    for (const batch of listing) yield* encoder.encode(batch);
  } else {
    for (const board of solutions(problem, options)) yield Buffer.from(`${gap}${print(board)}\n`);
  }
}

/** Writes the solutions as fast as the reader takes them. Says whether there were any. */
export async function writeSolutions(
  problem: ProblemObject,
  options: ListOptions,
  printer: Printer,
): Promise<boolean> {
  let found = false;
  for (const chunk of chunks(problem, options, printer)) {
    await write(found ? chunk : chunk.subarray(printer.gap.length));
    found = true;
  }
  return found;
}
