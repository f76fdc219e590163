import { COUNT_KEYS } from '../options.ts';
import { countAsync } from '../parallel/count-async.ts';
import { type Call, checkAsyncOptions } from '../parallel/options.ts';
import type { CountOptions, ProblemObject } from '../types.ts';
import { withProgressBar } from './progress-bar.ts';
import type { RunFlags } from './run-flags.ts';

export type CountFlags = Partial<RunFlags> & CountOptions;

/** The flags that are options of the library. A command has others too, which the library would refuse. */
function optionsOf({ threads, backend, timeout, limit, upToSymmetry }: CountFlags): CountFlags {
  return { threads, backend, timeout, limit, upToSymmetry };
}

export function checkFlags(flags: CountFlags): Call {
  return checkAsyncOptions(optionsOf(flags), COUNT_KEYS);
}

export function printResult(result: bigint | string): void {
  process.stdout.write(`${result}\n`);
}

export async function count(problem: ProblemObject, flags: CountFlags): Promise<void> {
  printResult(
    await withProgressBar((onProgress) => countAsync(problem, { ...optionsOf(flags), onProgress })),
  );
}
