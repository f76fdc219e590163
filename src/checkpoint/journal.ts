import { appendFileSync, closeSync, fdatasyncSync, truncateSync } from 'node:fs';
import type { Values } from '../parallel/runner.ts';
import { planOf } from '../parallel/units.ts';
import {
  askTheSame,
  type Checkpoint,
  type Header,
  headerLine,
  parseCheckpoint,
  unitLines,
} from './format.ts';
import { openFile, readText } from './read.ts';
import { nameOf } from './tally.ts';

/** A written unit survives the process at once, and a power cut after this many milliseconds. */
const FLUSH_INTERVAL = 500;

/** A checkpoint that is open for one run, which alone may add to it. */
export interface Journal {
  /** What the file held when it was opened. */
  saved: Checkpoint;
  add(values: Values): void;
}

function writing(path: string, write: () => void): void {
  try {
    write();
  } catch (cause) {
    const advice = 'The units that it holds are safe, and the same command goes on from them';
    throw new Error(`cannot write to ${path} (${(cause as Error).message}). ${advice}`, { cause });
  }
}

/** Starts the file or checks it. It changes nothing before all checks have passed. */
function resume(path: string, file: number, header: Header): Checkpoint {
  const text = readText(file);
  const firstLine = headerLine(header);
  if (firstLine.startsWith(text)) {
    writing(path, () => appendFileSync(file, firstLine.slice(text.length)));
    return parseCheckpoint(path, firstLine);
  }
  const saved = parseCheckpoint(path, text);
  if (!askTheSame(saved.count, header.count)) {
    throw new Error(`${path} is the checkpoint of another problem: ${nameOf(saved.count)}`);
  }
  planOf(saved.count); // throws if the file has other units than its method gives
  if (saved.intactLength < text.length) writing(path, () => truncateSync(path, saved.intactLength));
  return saved;
}

/**
 * Lends `use` the checkpoint at `path`, which is started with `header` if it is new. An old file keeps its
 * own way of cutting the count into units.
 */
export async function withJournal<Result>(
  path: string,
  header: Header,
  use: (journal: Journal) => Result | Promise<Result>,
): Promise<Result> {
  // The lock is a native addon. Commands that only read work without it.
  const { tryLock } = await import('fs-native-extensions');
  const file = openFile(path, 'a+');
  let flushTimer: NodeJS.Timeout | undefined;
  let flushFailure: unknown;
  const flush = (): void => {
    clearTimeout(flushTimer);
    flushTimer = undefined;
    try {
      writing(path, () => fdatasyncSync(file));
    } catch (error) {
      // The system reports a failed flush only once, and a timer has nobody to tell.
      flushFailure = error;
    }
  };
  try {
    // The system drops this lock when the process ends, however it ends, so it is never stale.
    if (!tryLock(file)) throw new Error(`${path} is in use by another run`);
    const saved = resume(path, file, header);
    const result = await use({
      saved,
      add(values) {
        if (flushFailure) throw flushFailure;
        writing(path, () => appendFileSync(file, unitLines(values, saved.seed)));
        flushTimer ??= setTimeout(flush, FLUSH_INTERVAL);
      },
    });
    flush();
    if (flushFailure) throw flushFailure;
    return result;
  } finally {
    // A run that gave up or failed has units worth keeping too.
    if (flushTimer) flush();
    closeSync(file);
  }
}
