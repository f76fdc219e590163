import { checkPosition } from '../check/placement.ts';
import { isSolution } from '../check/verdicts.ts';
import { count } from '../count.ts';
import { checkProblem, isEmptyBoard } from '../problem.ts';
import type { Reading } from '../read/reading.ts';
import { solutions } from '../solutions.ts';
import type { Board, ProblemObject, SearchOptions } from '../types.ts';
import { abridged, faultsOf } from './faults.ts';
import { constrained, type ProblemFlags } from './problem-input.ts';

export interface CheckFlags extends ProblemFlags, SearchOptions {
  all?: true;
}

export interface Report {
  passed: boolean;
  lines: string[];
}

/** How many faults, or boards, of one kind a report names. */
const MOST_NAMED = 100;

/** A board of 19 has five billion solutions: no text holds them, and counting them is slow. */
const MAX_WHOLE_ANSWER_SIZE = 18;

function reportOne(problem: ProblemObject): Report {
  if (isSolution(problem)) return { passed: true, lines: [`This is a solution for n = ${problem.n}.`] };
  const heading = `This is not a solution for n = ${problem.n}. Squares are (row, column), from 0 at the top left.`;
  return { passed: false, lines: [heading, ...faultsOf(checkPosition(problem), MOST_NAMED)] };
}

const label = (readings: Reading[], index: number): string =>
  `Board ${index + 1} (line ${readings[index].line})`;

/** Sorts the boards by validity, and gives the first fault of each invalid one. */
function judge(
  readings: Reading[],
  flags: ProblemFlags,
  size?: number,
): { valid: number[]; lines: string[] } {
  const valid: number[] = [];
  const invalid: number[] = [];
  readings.forEach(({ problem }, index) => {
    const fits = problem.n === (size ?? problem.n);
    (fits && isSolution(constrained(problem, flags)) ? valid : invalid).push(index);
  });
  const describe = (index: number): string => {
    const { problem } = readings[index];
    const [fault] =
      problem.n === (size ?? problem.n)
        ? faultsOf(checkPosition(constrained(problem, flags)), 1)
        : [`Its size is ${problem.n}, not ${size}.`];
    return `${label(readings, index)} is invalid. ${fault}`;
  };
  return { valid, lines: abridged(invalid, invalid.length, MOST_NAMED, describe, 'invalid boards') };
}

function reportEach(readings: Reading[], flags: ProblemFlags): Report {
  const { valid, lines } = judge(readings, flags);
  const passed = valid.length === readings.length;
  return {
    passed,
    lines: [...lines, `${passed ? 'All' : `${valid.length} of`} ${readings.length} boards are solutions.`],
  };
}

function* boardsNotIn(
  seen: Map<string, number>,
  problem: ProblemObject,
  options: SearchOptions,
): Generator<Board> {
  for (const board of solutions(problem, options)) if (!seen.has(board.join())) yield board;
}

function reportWholeAnswer(readings: Reading[], flags: CheckFlags): Report {
  const n = flags.size ?? readings[0]?.problem.n;
  if (n === undefined)
    throw new RangeError('there is no board in the text; if none is the answer, give --size');
  const problem = constrained({ n }, flags);
  if (n > MAX_WHOLE_ANSWER_SIZE && isEmptyBoard(checkProblem(problem))) {
    throw new RangeError(
      `--all takes boards up to ${MAX_WHOLE_ANSWER_SIZE}, got ${n}; without it, each is checked`,
    );
  }
  const { valid, lines } = judge(readings, flags, n);

  const seen = new Map<string, number>();
  const repeats: [index: number, original: number][] = [];
  for (const index of valid) {
    const key = readings[index].problem.queens.map(([, column]) => column).join();
    const original = seen.get(key);
    if (original === undefined) seen.set(key, index);
    else repeats.push([index, original]);
  }
  const repeat = ([index, original]: [number, number]): string =>
    `${label(readings, index)} is repeated: it is board ${original + 1} again.`;
  lines.push(...abridged(repeats, repeats.length, MOST_NAMED, repeat, 'repeated boards'));

  // Distinct valid boards are all there is if they are as many as the count, so only a shortfall needs listing.
  const search = { backend: flags.backend, timeout: flags.timeout };
  const total = Number(count(problem, search));
  const missing = total - seen.size;
  const absent = (board: Board): string => `The solution [${board}] is missing.`;
  lines.push(
    ...abridged(boardsNotIn(seen, problem, search), missing, MOST_NAMED, absent, 'missing solutions'),
  );

  if (lines.length === 0)
    return { passed: true, lines: [`This is every solution for n = ${n}, once each: ${total} in all.`] };
  const faults = `${readings.length - valid.length} invalid, ${repeats.length} repeated, ${missing} missing`;
  return {
    passed: false,
    lines: [...lines, `Found ${seen.size} of ${total} solutions for n = ${n}: ${faults}.`],
  };
}

export function report(readings: Reading[], flags: CheckFlags): Report {
  if (flags.all) return reportWholeAnswer(readings, flags);
  if (readings.length === 0) throw new RangeError('there is no board in the text');
  return readings.length > 1
    ? reportEach(readings, flags)
    : reportOne(constrained(readings[0].problem, flags));
}
