// Reads CSPLib's problems 79 and 80 from a data folder. See docs/completion.md for its layout.

import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { ProblemObject, Square } from '../../src/index.ts';

export interface Instance {
  problem: ProblemObject;
  solvable: boolean;
}

interface ParameterFile {
  n: number;
  pairs: Square[];
  expected: string;
}

function lines(text: string): string[] {
  return text.trim().split('\n');
}

function readSet(folder: string): ParameterFile[] {
  const unpacked = mkdtempSync(join(tmpdir(), 'nqueens-'));
  try {
    execFileSync('tar', ['-xzf', join(folder, 'instances.tar.gz'), '-C', unpacked]);
    const [, ...records] = lines(readFileSync(join(folder, 'expected.tsv'), 'utf8'));
    return records.map((record) => {
      const [file, n, expected] = record.split('\t');
      const matches = readFileSync(join(unpacked, file), 'utf8').matchAll(/\[(\d+), *(\d+)\]/g);
      return { n: Number(n), pairs: Array.from(matches, ([, a, b]) => [Number(a), Number(b)]), expected };
    });
  } finally {
    rmSync(unpacked, { recursive: true });
  }
}

export function blockedInstances(data: string): Instance[] {
  return readSet(join(data, 'blocked')).map(({ n, pairs, expected }) => ({
    problem: { n, blocked: pairs.map(([row, column]) => [row - 1, column - 1]) },
    solvable: expected === 'SAT',
  }));
}

/** Each file gives two instances: the last with a solution, and the first without. */
export function diagonalInstances(data: string): Instance[] {
  return readSet(join(data, 'diagonals')).flatMap(({ n, pairs, expected }) =>
    [true, false].map((solvable) => {
      const excluded = pairs.slice(0, Number(expected) + (solvable ? 0 : 1));
      const sums = excluded.filter(([, isSum]) => isSum).map(([sum]) => sum);
      const differences = excluded.filter(([, isSum]) => !isSum).map(([shifted]) => shifted - (n - 1));
      return { problem: { n, excludedDiagonals: { sums, differences } }, solvable };
    }),
  );
}

export function completionInstances(data: string): Instance[] {
  return lines(gunzipSync(readFileSync(join(data, 'completion.jsonl.gz'))).toString()).map((line) => {
    const { n, queens, verdict } = JSON.parse(line);
    return { problem: { n, queens }, solvable: verdict === 'SAT' };
  });
}
