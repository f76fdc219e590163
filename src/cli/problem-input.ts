import { type Command, Option } from 'commander';
import { checkPosition } from '../check/placement.ts';
import type { Order, ProblemObject, Square } from '../types.ts';
import { remark } from './exit.ts';
import { faultsOf } from './faults.ts';
import { decimal, isDecimal, squareFlag } from './flags.ts';

export interface ProblemFlags {
  queen?: Square[];
  block?: Square[];
  size?: number;
  indexedBy?: Order;
  base?: '0' | '1';
}

/** Adds the flags that constrain a board, and those that say how to read a file. */
export function withProblemFlags(command: Command): Command {
  return command
    .addOption(squareFlag('queen', 'a queen that is already placed'))
    .addOption(squareFlag('block', 'a square that must stay empty'))
    .optionsGroup('Reading a file:')
    .option('--size <n>', 'the size of the board, if the queens do not fill it', decimal)
    .addOption(
      new Option('--indexed-by <line>', 'what the index of a bare list means').choices(['row', 'column']),
    )
    .addOption(new Option('--base <number>', "where the file's numbers start").choices(['0', '1']))
    .optionsGroup('Options:');
}

/** Adds the `<n|file>` argument and the flags that describe a problem. */
export function withProblem(command: Command): Command {
  return withProblemFlags(
    command.argument(
      '<n|file>',
      'the size of an empty board, a file with a board to finish, or - for standard input',
    ),
  );
}

/** The problem with the queens and blocks of the flags added. */
export function constrained(problem: ProblemObject, { queen, block }: ProblemFlags): ProblemObject {
  return {
    ...problem,
    ...(queen && { queens: [...(problem.queens ?? []), ...queen] }),
    ...(block && { blocked: [...(problem.blocked ?? []), ...block] }),
  };
}

/** The problem that a command set up by `withProblem` was given. */
export async function readProblem(command: Command): Promise<ProblemObject> {
  const [source] = command.args;
  const flags = command.opts<ProblemFlags>();
  if (!isDecimal(source)) {
    const { readOneBoard } = await import('./text-input.ts');
    return constrained(await readOneBoard(source, flags), flags);
  }
  const n = Number(source);
  if (n !== (flags.size ?? n)) throw new RangeError(`the board has size ${n}, but --size is ${flags.size}`);
  return constrained({ n }, flags);
}

/** Tells the person that there is no solution, and why if the reason is plain to see. */
export function reportNoSolution(problem: ProblemObject): void {
  const [fault] = faultsOf(checkPosition(problem), 1, { mayBePartial: true });
  const isConstrained = problem.queens?.length || problem.blocked?.length || problem.excludedDiagonals;
  const scope = `${problem.n} ${problem.n === 1 ? 'queen' : 'queens'}${isConstrained ? ' on this board' : ''}`;
  remark(`There is no solution for ${scope}.${fault ? ` ${fault}` : ''}`);
}
