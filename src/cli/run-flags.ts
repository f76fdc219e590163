import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Shard } from '../checkpoint/shards.ts';
import type { Backend } from '../types.ts';
import { backendFlag, decimal, timeoutFlag } from './flags.ts';

/** The flags of `withRunFlags`, which are also options of `countAsync`. */
export interface RunFlags {
  threads?: number;
  backend: Backend | 'auto';
  timeout?: number;
}

/** Adds the flags of a command that computes units. */
export function withRunFlags(command: Command): Command {
  return command
    .option('--threads <T>', 'how many threads to use (default: one for each core)', decimal)
    .addOption(backendFlag())
    .addOption(timeoutFlag());
}

export function shard(text: string): Shard {
  const [index, of] = /^(\d{1,9})\/(\d{1,9})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(index >= 1 && index <= of)) throw new InvalidArgumentError('It must be I/K, with I from 1 to K.');
  return [index, of];
}

export const outputFlag = (): Option =>
  new Option('--output <file>', 'also save the units in this checkpoint, even if some are missing');
