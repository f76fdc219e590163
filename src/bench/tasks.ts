import { count } from '../count.ts';
import { selectKernel } from '../kernel/select.ts';
import { emptyBoard } from '../open-squares.ts';
import { batches, solutions } from '../solutions.ts';
import { solve } from '../solve.ts';
import type { Board } from '../types.ts';
import { ALL_SOLUTIONS, countInOrder, DISTINCT_SOLUTIONS, isValid } from './answers.ts';
import { bitmaskCount, bitmaskSearch, collectWith, countWith, textbookSearch } from './rivals.ts';
import { type CallRow, onBothBackends, type Task } from './task.ts';

const COUNTERS = {
  wasm: { method: 'colour split, 8 symmetries; lists small boards' },
  js: { method: 'colour split, 8 symmetries; lists small boards', maxSize: 17 },
};

const LISTERS = {
  wasm: { method: 'backtracking in SIMD batches' },
  js: { method: 'bitmask backtracking', maxSize: 14 },
};

function bitmask(call: (n: number) => unknown, maxSize: number = 14): CallRow {
  return { name: 'bitmask', method: 'plain JavaScript, three masks', maxSize, prepare: (n) => () => call(n) };
}

function textbook(call: (n: number) => unknown, maxSize: number = 12): CallRow {
  return { name: 'textbook', method: 'plain JavaScript, 2-D array', maxSize, prepare: (n) => () => call(n) };
}

function boardsIn(listing: Iterable<Uint8Array>, n: number): number {
  let bytes = 0;
  for (const batch of listing) bytes += batch.length;
  return bytes / n;
}

const allSolutions = (n: number): number => ALL_SOLUTIONS[n];

/** The tasks of both `nqueens bench` and `npm run bench`. */
export const TASKS: Task[] = [
  {
    name: 'count',
    about: 'count(n)',
    sizes: [8, 12, 14, 16],
    expected: allSolutions,
    rows: [
      ...onBothBackends((n, backend) => count(n, { backend }), COUNTERS),
      bitmask(bitmaskCount),
      textbook((n) => countWith(textbookSearch, n)),
    ],
  },
  {
    name: 'count-distinct',
    about: 'count(n, { upToSymmetry: true })',
    sizes: [16],
    expected: (n) => DISTINCT_SOLUTIONS[n],
    rows: onBothBackends((n, backend) => count(n, { backend, upToSymmetry: true }), COUNTERS),
  },
  {
    name: 'backtrack',
    about: 'the very same backtracking source, compiled to wasm and to JavaScript',
    sizes: [8, 13],
    expected: allSolutions,
    rows: onBothBackends((n, backend) => boardsIn(selectKernel(backend).backtrack(emptyBoard(n)), n), {
      wasm: { method: LISTERS.js.method },
      js: { method: LISTERS.js.method },
    }),
  },
  {
    name: 'solutions',
    about: '[...solutions(n)]',
    sizes: [8, 12],
    expected: allSolutions,
    tally: countInOrder,
    rows: [
      ...onBothBackends((n, backend) => [...solutions(n, { backend })], LISTERS),
      bitmask((n) => collectWith(bitmaskSearch, n)),
      textbook((n) => collectWith(textbookSearch, n)),
    ],
  },
  {
    name: 'batches',
    about: 'every board of batches(n)',
    sizes: [14],
    expected: allSolutions,
    rows: [
      ...onBothBackends((n, backend) => boardsIn(batches(n, { backend }), n), LISTERS),
      bitmask((n) => countWith(bitmaskSearch, n)),
    ],
  },
  {
    name: 'batches-unordered',
    about: 'every board of batches(n, { ordered: false }), which searches for one board in eight',
    sizes: [14],
    expected: allSolutions,
    rows: onBothBackends((n, backend) => boardsIn(batches(n, { backend, ordered: false }), n), LISTERS),
  },
  {
    name: 'first',
    about: 'solve(n, { first: true })',
    sizes: [8, 25],
    expected: (n) => (n === 2 || n === 3 ? 0 : 1),
    tally: (board: Board | null, n) => Number(isValid(board, n)),
    rows: [
      ...onBothBackends((n, backend) => solve(n, { backend, first: true }), {
        wasm: LISTERS.wasm,
        js: { method: LISTERS.js.method },
      }),
      bitmask((n) => collectWith(bitmaskSearch, n, 1)[0], 29),
      textbook((n) => collectWith(textbookSearch, n, 1)[0], 27),
    ],
  },
];
