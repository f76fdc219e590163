import { type Command, Option } from 'commander';
import { MAX_GRID_SIZE, STYLES, type Style } from '../format/format.ts';
import { checkProblem } from '../problem.ts';
import { solve } from '../solve.ts';
import type { ListOptions, ProblemObject, SolveOptions } from '../types.ts';
import { choosePrinter, type Printer, write } from './board-output.ts';
import { Exit } from './exit.ts';
import { backendFlag, decimal, examples, timeoutFlag, upToSymmetryFlag, wholeNumber } from './flags.ts';
import { readProblem, reportNoSolution, withProblem } from './problem-input.ts';

function withSearchFlags(command: Command): Command {
  const formats = `how to write a board; by default grid, checkered on a terminal, json past ${MAX_GRID_SIZE}`;
  return withProblem(
    command
      .addOption(
        new Option('--by <line>', 'fill row after row, or column after column').choices(['row', 'column']),
      )
      .addOption(new Option('--format <style>', formats).choices(STYLES)),
  )
    .addOption(backendFlag())
    .addOption(timeoutFlag());
}

/** Chooses the printer before the search, so that a style which cannot hold the board is refused at once. */
async function prepare(command: Command): Promise<[ProblemObject, Printer]> {
  const problem = await readProblem(command);
  return [problem, choosePrinter(checkProblem(problem.n).n, command.opts<{ format?: Style }>().format)];
}

function noSolution(problem: ProblemObject): void {
  reportNoSolution(problem);
  process.exitCode = Exit.negative;
}

async function runSolve(_: string, flags: SolveOptions, command: Command): Promise<void> {
  const { first, seed, by, backend, timeout } = flags;
  const [problem, { print }] = await prepare(command);
  const board = solve(problem, { first, seed, by, backend, timeout });
  if (board) await write(`${print(board)}\n`);
  else noSolution(problem);
}

async function runList(
  _: string,
  flags: ListOptions & { unordered?: true },
  command: Command,
): Promise<void> {
  const { limit, by, upToSymmetry, unordered, backend, timeout } = flags;
  const [problem, printer] = await prepare(command);
  const { writeSolutions } = await import('./list-output.ts');
  const options = { limit, by, upToSymmetry, ordered: !unordered, backend, timeout };
  const found = await writeSolutions(problem, options, printer);
  if (!found && limit !== 0n) noSolution(problem);
}

export function addSearchCommands(program: Command): void {
  const solveCommand = program
    .command('solve')
    .description('find one solution, or finish a board')
    .option('--first', 'the first solution in the order of --by')
    .addOption(
      new Option('--seed <number>', 'a random solution, the same for the same seed')
        .argParser(decimal)
        .conflicts('first'),
    );
  withSearchFlags(solveCommand)
    .addHelpText(
      'after',
      examples(
        ['nqueens solve 8 --by column --format matrix', "the textbook C program's board"],
        ['nqueens solve 8 --queen 0,3 --block 1,0', 'with a queen and a blocked square'],
        ['nqueens solve puzzle.txt --format svg', 'finish a board and draw it'],
        ['nqueens solve 1000000 --seed 7', 'a million queens, at random'],
      ),
    )
    .action(runSolve);

  const listCommand = program
    .command('list')
    .description('write every solution')
    .option('--limit <count>', 'stop after this many', wholeNumber)
    .addOption(upToSymmetryFlag())
    .option('--unordered', 'in any order, which is faster');
  withSearchFlags(listCommand)
    .addHelpText(
      'after',
      examples(
        ['nqueens list 4 --by column --format grid', "the textbook PHP program's boards"],
        ['nqueens list 8 --up-to-symmetry', 'the 12 that are truly different'],
        ['nqueens list 12 --format csv > all.csv', 'one board a line'],
      ),
    )
    .action(runList);
}
