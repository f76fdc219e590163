import { closeSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { type Checkpoint, MAGIC, parseCheckpoint } from './format.ts';

/** The text of an open file. Of one that is no checkpoint, and may be huge, only the start. */
export function readText(file: number): string {
  const start = (length: number): string => {
    const bytes = Buffer.alloc(length);
    // In Latin-1 a character is a byte, so lengths in the text are offsets in the file.
    return bytes.toString('latin1', 0, readSync(file, bytes, 0, length, 0));
  };
  const magic = start(MAGIC.length);
  return magic === MAGIC ? start(fstatSync(file).size) : magic;
}

export function openFile(path: string, flags: 'r' | 'a+'): number {
  // Opening a pipe can wait for ever, and a device keeps nothing.
  if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    throw new Error(`${path} is not a checkpoint: it is not a regular file`);
  }
  try {
    return openSync(path, flags);
  } catch (cause) {
    throw new Error(`cannot open the checkpoint: ${(cause as Error).message}`, { cause });
  }
}

/** Reads a checkpoint, even one that a run is still adding to. */
export function readCheckpoint(path: string): Checkpoint {
  const file = openFile(path, 'r');
  try {
    return parseCheckpoint(path, readText(file));
  } finally {
    closeSync(file);
  }
}
