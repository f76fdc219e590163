import { createReadStream } from 'node:fs';
import { ParseError } from '../read/errors.ts';
import { checkAtMost } from '../read/limits.ts';
import { onlyBoard, readBoards } from '../read/parse.ts';
import type { ParsedProblem, Reading } from '../read/reading.ts';
import { remark } from './exit.ts';
import type { ProblemFlags } from './problem-input.ts';

const FLAG_FOR_OPTION = { n: '--size', base: '--base' };

/** Reads in pieces, so that an endless input is refused and not swallowed. */
async function readText(source: string): Promise<string> {
  const stream = source === '-' ? process.stdin : createReadStream(source, { highWaterMark: 1 << 20 });
  let text = '';
  for await (const piece of stream.setEncoding('utf8')) {
    text += piece;
    checkAtMost('characters', text.length);
  }
  return text;
}

/** Words an error for the command: it names the file, and a flag where the library names an option. */
function aboutSource(source: string, error: NodeJS.ErrnoException): Error {
  let message = error.code === 'ENOENT' ? 'there is no such file' : error.message;
  if (error instanceof ParseError && error.option) {
    message = message.replace(`the option ${error.option}`, FLAG_FOR_OPTION[error.option]);
  }
  return new Error(`${source === '-' ? 'standard input' : source}: ${message}`, { cause: error });
}

/** Reads a file, or standard input for `-`, and says how it understood any bare numbers. */
export async function readAllBoards(
  source: string,
  { size, indexedBy, base }: ProblemFlags,
): Promise<Reading[]> {
  try {
    const readings = readBoards(await readText(source), {
      n: size,
      indexedBy,
      base: base && (+base as 0 | 1),
    });
    for (const how of new Set(readings.map(({ interpretation }) => interpretation))) {
      if (how) remark(`Read ${how}.`);
    }
    return readings;
  } catch (error) {
    throw aboutSource(source, error as Error);
  }
}

export async function readOneBoard(source: string, flags: ProblemFlags): Promise<ParsedProblem> {
  return onlyBoard(await readAllBoards(source, flags), 'this command takes one');
}
