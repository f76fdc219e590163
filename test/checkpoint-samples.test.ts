// The samples were written by the first release of format 1. Never make them anew: a change that fails here
// would strand every run that users have under way.

import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { nqueens } from './support/command.ts';
import { scratchFolder } from './support/process.ts';

const sample = (name: string): string => fileURLToPath(new URL(`samples/${name}`, import.meta.url));

const CONSTRAINED = {
  n: 15,
  blocked: [
    [3, 7],
    [0, 0],
  ],
  excludedDiagonals: { sums: [9] },
};

test.each([
  ['v1-17.txt', ['17'], 95815104], // OEIS A000170
  ['v1-18-up-to-symmetry.txt', ['18', '--up-to-symmetry'], 83263591], // OEIS A002562
  ['v1-15-constrained.txt', ['problem.json'], 547947], // by listing the boards
])('the unfinished run %s ends exact', (name, args, total) => {
  const cwd = scratchFolder();
  copyFileSync(sample(name), join(cwd, name));
  writeFileSync(join(cwd, 'problem.json'), JSON.stringify(CONSTRAINED));
  expect(nqueens(['count', ...args, '--checkpoint', name], { cwd })).toEqual({
    status: 0,
    stdout: `${total}\n`,
    stderr: expect.stringMatching(/^Resuming/),
  });
});

// Larger boards have units of other shapes, and take too long to finish.
test.each(['v1-22-start.txt', 'v1-24-start.txt'])('the units of %s still have their values', (name) => {
  expect(nqueens(['recheck', sample(name)])).toMatchObject({
    status: 0,
    stdout: '3 of 3 sampled units agree\n',
  });
});
