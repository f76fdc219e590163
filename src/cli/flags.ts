import { InvalidArgumentError, Option } from 'commander';
import type { Square } from '../types.ts';

export const isDecimal = (text: string): boolean => /^-?\d+(\.\d+)?(e\d+)?$/i.test(text);

/** Reads a decimal number. The library checks its range. */
export function decimal(text: string): number {
  if (!isDecimal(text)) throw new InvalidArgumentError('It must be a number.');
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

/** Reads a whole number of any size. */
export function wholeNumber(text: string): bigint {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return BigInt(text);
}

/** A repeatable flag that collects squares. */
export const squareFlag = (name: string, meaning: string): Option =>
  new Option(`--${name} <row,column>`, `${meaning}, counting from 0 at the top left; repeatable`).argParser(
    (text: string, squares: Square[] = []): Square[] => {
      const match = /^\s*(-?\d+)\s*,\s*(-?\d+)\s*$/.exec(text);
      if (!match) throw new InvalidArgumentError('It must be a row and a column, such as 0,3.');
      return [...squares, [Number(match[1]), Number(match[2])]];
    },
  );

/** Text for `addHelpText`: command lines, each with what it does. */
export function examples(...lines: [command: string, meaning: string][]): string {
  const width = Math.max(...lines.map(([command]) => command.length));
  return `\nExamples:${lines.map(([command, meaning]) => `\n  ${command.padEnd(width)}  ${meaning}`).join('')}`;
}
