// The text of a checkpoint, as docs/checkpoints.md defines it. Every later release must read it.

import { crc32 } from 'node:zlib';
import { MAX_COUNT_SIZE } from '../limits.ts';
import type { Values } from '../parallel/runner.ts';
import type { Count } from '../parallel/units.ts';
import { type CheckedProblem, checkProblem } from '../problem.ts';
import type { ProblemObject, Square } from '../types.ts';
import { checkBoolean, checkChoice, checkInteger } from '../validate.ts';
import type { Shard } from './shards.ts';

export const MAGIC = 'nqueens-checkpoint ';
const VERSION = 1;
const MOST_UNITS = 1_000_000;

/** What an interrupted write leaves: the start of a unit's line, or zeros if the power failed. */
const TORN_LINE = /^(\d+( \d*( [\da-f]{0,8})?)?)?\0*$/;

export interface Header {
  count: Count;
  /** The shard that the file was started for. It only helps to name what a merge lacks. */
  shard?: Shard;
}

export interface Checkpoint extends Header {
  values: Values;
  /** The checksum of the header. The checksum of every other line continues from it. */
  seed: number;
  /** The length of the text without a torn last line. */
  intactLength: number;
}

/** The problem in one spelling, whatever the order and the repeats of its constraints. */
function canonical({ n, queens, blocked, sums, differences }: CheckedProblem): ProblemObject {
  const sorted = (numbers: number[]): number[] => [...new Set(numbers)].sort((a, b) => a - b);
  const squares = (list: Square[]): Square[] =>
    sorted(list.map(([row, column]) => row * n + column)).map((at) => [Math.floor(at / n), at % n]);
  return {
    n,
    queens: squares(queens),
    blocked: squares(blocked),
    excludedDiagonals: { sums: sorted(sums), differences: sorted(differences) },
  };
}

/** Whether two counts have the same answer, however they are cut into units. */
export function askTheSame(a: Count, b: Count): boolean {
  const question = ({ problem, upToSymmetry }: Count) => JSON.stringify([canonical(problem), upToSymmetry]);
  return question(a) === question(b);
}

function seal(text: string, seed: number = 0): string {
  return `${text} ${crc32(text, seed).toString(16).padStart(8, '0')}\n`;
}

/** A line without its checksum, or undefined if that is wrong. */
function unseal(line: string, seed: number = 0): string | undefined {
  const text = line.slice(0, -9);
  return seal(text, seed) === `${line}\n` ? text : undefined;
}

export function headerLine({ count, shard }: Header): string {
  const { problem, upToSymmetry, method, units } = count;
  const fields = { problem: canonical(problem), upToSymmetry, method, units, shard };
  return seal(`${MAGIC}${VERSION} ${JSON.stringify(fields)}`);
}

export function unitLines(values: Values, seed: number): string {
  return Array.from(values, ([unit, value]) => seal(`${unit} ${value}`, seed)).join('');
}

function parseFields(json: string): Header {
  const fields = JSON.parse(json);
  const count: Count = {
    problem: checkProblem(fields.problem),
    upToSymmetry: checkBoolean('upToSymmetry', fields.upToSymmetry),
    method: checkChoice('method', fields.method, ['split', 'whole']),
    units: checkInteger('units', fields.units, 0, MOST_UNITS),
  };
  if (count.method === 'split') checkInteger('n', count.problem.n, 2, MAX_COUNT_SIZE);
  return { count, shard: fields.shard };
}

/** Reads the text of a checkpoint. `name` is for the messages. */
export function parseCheckpoint(name: string, text: string): Checkpoint {
  const damaged = (line: number, how: string): Error => new Error(`${name} is damaged: line ${line} ${how}`);
  if (!text.startsWith(MAGIC)) throw new Error(`${name} is not a checkpoint`);
  const lines = text.split('\n');
  const torn = lines.pop() as string;
  const version = Number.parseInt(text.slice(MAGIC.length), 10);
  if (version > VERSION) {
    throw new Error(`${name} has format version ${version}, which needs a newer release of nqueens-wasm`);
  }
  if (lines.length === 0) throw damaged(1, 'is cut short');
  const heading = unseal(lines[0]);
  if (!heading) throw damaged(1, 'fails its checksum');
  const header = parseFields(heading.slice(`${MAGIC}${VERSION} `.length));
  const seed = crc32(heading);

  const values: Values = new Map();
  for (let i = 1; i < lines.length; i++) {
    const fields = unseal(lines[i], seed)?.match(/^(\d+) (\d+)$/);
    if (!fields) throw damaged(i + 1, 'fails its checksum');
    const unit = Number(fields[1]);
    const value = BigInt(fields[2]);
    if (unit >= header.count.units) throw damaged(i + 1, `names unit ${unit}, which the count does not have`);
    if ((values.get(unit) ?? value) !== value) throw damaged(i + 1, `gives unit ${unit} a second value`);
    values.set(unit, value);
  }
  if (!TORN_LINE.test(torn)) throw damaged(lines.length + 1, 'is not the start of a unit');
  return { ...header, values, seed, intactLength: text.length - torn.length };
}
