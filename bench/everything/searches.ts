import { ALL_SOLUTIONS, countInOrder, isValid } from '../../src/bench/answers.ts';
import { bitmaskCount, bitmaskSearch, collectWith } from '../../src/bench/rivals.ts';
import type { CallRow, Task } from '../../src/bench/task.ts';
import type { Backend, Board } from '../../src/index.ts';
import { count, countAsync, hints, solutionsAsync, solve, solveAsync } from '../../src/index.ts';
import { completions, type Given, hintsByTrial, repairAtRandom, staircase } from './by-hand.ts';

interface Race<Input> {
  input(n: number): Input;
  library(input: Input, backend: Backend): unknown;
  byHand(input: Input): unknown;
  /** How `byHand` works, and how far it gets. */
  method: string;
  maxSize?: number;
}

function rows<Input>({ input, library, byHand, method, maxSize }: Race<Input>): CallRow[] {
  const onBackend = (backend: Backend): CallRow => ({
    name: backend,
    method: 'the library',
    prepare: (n) => library.bind(null, input(n), backend),
  });
  const rival: CallRow = { name: 'by-hand', method, maxSize, prepare: (n) => byHand.bind(null, input(n)) };
  return [onBackend('wasm'), onBackend('js'), rival];
}

/** Every third queen of a random solution. */
function partial(n: number): Given {
  const board = repairAtRandom(n, 1);
  return { n, queens: board.flatMap((column, row) => (row % 3 === 0 ? [[row, column] as const] : [])) };
}

async function collect(boards: AsyncIterable<Board>): Promise<Board[]> {
  const all: Board[] = [];
  for await (const board of boards) all.push(board);
  return all;
}

const ONE_BOARD = { expected: () => 1, tally: (board: Board | null, n: number) => Number(isValid(board, n)) };
const BACKTRACKING = { input: partial, method: 'backtracking with flags', maxSize: 36 };
const BLOCKING = { input: Number, method: 'three masks, on the calling thread', maxSize: 14 };
const STAIRCASE = { input: Number, byHand: staircase, method: 'a formula, for most n' };

/** The searching calls that the headline tasks leave out. */
export const SEARCHES: Task[] = [
  {
    name: 'solve',
    about: 'solve(n)',
    sizes: [10, 1_000_000],
    ...ONE_BOARD,
    rows: rows({ ...STAIRCASE, library: (n, backend) => solve(n, { backend }) }),
  },
  {
    name: 'random',
    about: 'solve(n, { seed: 7 })',
    sizes: [8, 100_000],
    ...ONE_BOARD,
    rows: rows({
      input: Number,
      library: (n, backend) => solve(n, { backend, seed: 7 }),
      byHand: (n) => repairAtRandom(n, 7),
      method: 'random swaps',
    }),
  },
  {
    name: 'complete',
    about: 'solve(problem), with a third of the queens given',
    sizes: [8, 30, 3000],
    expected: () => 1,
    tally: (board: Board, n) =>
      Number(isValid(board, n) && partial(n).queens.every(([row, column]) => board[row] === column)),
    rows: rows({
      ...BACKTRACKING,
      library: (problem, backend) => solve(problem, { backend }),
      byHand: (problem) => completions(problem, 1)[0],
    }),
  },
  {
    name: 'count-completions',
    about: 'count(problem), with a third of the queens given',
    sizes: [8, 22],
    expected: (n) => completions(partial(n)).length,
    rows: rows({
      ...BACKTRACKING,
      library: (problem, backend) => count(problem, { backend }),
      byHand: (problem) => completions(problem).length,
    }),
  },
  {
    name: 'hints',
    about: 'hints(problem), with a third of the queens given',
    sizes: [8, 22],
    expected: (n) => hintsByTrial(partial(n)).length,
    tally: (squares: unknown[]) => squares.length,
    rows: rows({
      ...BACKTRACKING,
      library: (problem, backend) => hints(problem, { backend }),
      byHand: hintsByTrial,
    }),
  },
  {
    name: 'solveAsync',
    about: 'await solveAsync(n)',
    sizes: [10, 1_000_000],
    ...ONE_BOARD,
    rows: rows({ ...STAIRCASE, library: (n, backend) => solveAsync(n, { backend }) }),
  },
  {
    name: 'countAsync',
    about: 'await countAsync(n), on every core',
    sizes: [8, 14],
    expected: (n) => ALL_SOLUTIONS[n],
    rows: rows({ ...BLOCKING, library: (n, backend) => countAsync(n, { backend }), byHand: bitmaskCount }),
  },
  {
    name: 'solutionsAsync',
    about: 'collecting solutionsAsync(n), on every core',
    sizes: [8, 13],
    expected: (n) => ALL_SOLUTIONS[n],
    tally: countInOrder,
    rows: rows({
      ...BLOCKING,
      library: (n, backend) => collect(solutionsAsync(n, { backend })),
      byHand: (n) => collectWith(bitmaskSearch, n),
    }),
  },
];
