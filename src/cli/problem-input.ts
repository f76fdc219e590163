import type { Command } from 'commander';
import type { ProblemObject } from '../types.ts';
import { decimal } from './flags.ts';

/** Adds the `<n|file>` argument and the flags that describe a problem. */
export function withProblem(command: Command): Command {
  return command.argument('<n|file>', 'the size of the board');
}

/** The problem that a command set up by `withProblem` was given. */
export async function readProblem(command: Command): Promise<ProblemObject> {
  return { n: decimal(command.args[0]) };
}

/** Tells the person that there is no solution, and why if the reason is plain to see. */
export function reportNoSolution(problem: ProblemObject): void {
  process.stderr.write(`There is no solution for ${problem.n} queens.\n`);
}
