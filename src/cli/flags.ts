import { InvalidArgumentError, Option } from 'commander';

/** Reads a decimal number. The library checks its range. */
export function decimal(text: string): number {
  if (!/^-?\d+(\.\d+)?(e\d+)?$/i.test(text)) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

export const backendFlag = (): Option =>
  new Option('--backend <name>', 'what runs the search').choices(['auto', 'wasm', 'js']).default('auto');

export const timeoutFlag = (): Option =>
  new Option('--timeout <ms>', 'give up, with exit status 3, after this many milliseconds').argParser(
    decimal,
  );

export const upToSymmetryFlag = (): Option =>
  new Option('--up-to-symmetry', 'take rotations and reflections as one solution');
