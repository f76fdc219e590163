// Only the flags are here. Each action is loaded when it runs, so that other commands start fast.

import { type Command, Option } from 'commander';
import { decimal, upToSymmetryFlag } from './flags.ts';
import { readProblem, withProblem } from './problem-input.ts';
import { addQueueCommands } from './queue-commands.ts';
import { outputFlag, shard, withRunFlags } from './run-flags.ts';

const COUNT_EXAMPLES = `
Examples:
  nqueens count 18
  nqueens count 22 --checkpoint q22.txt                 run it again to resume
  nqueens count 24 --checkpoint part3.txt --shard 3/8   then: nqueens merge part*.txt`;

export function addCountCommands(program: Command): void {
  withRunFlags(withProblem(program.command('count')))
    .description('count the solutions, on every core')
    .addOption(upToSymmetryFlag())
    .addOption(new Option('--limit <K>', 'stop at K solutions').argParser(decimal).conflicts('checkpoint'))
    .option('--checkpoint <file>', 'save finished units in this file, and resume from it')
    .option('--shard <I/K>', 'do only part I of K, counting from 1, and print no number', shard)
    .addHelpText('after', COUNT_EXAMPLES)
    .action(async (_, flags, command) => {
      if (flags.shard && flags.checkpoint === undefined) {
        throw new Error('--shard needs --checkpoint, the file that keeps its part of the count');
      }
      const problem = await readProblem(command);
      if (flags.checkpoint === undefined) await (await import('./count.ts')).count(problem, flags);
      else await (await import('./checkpoints.ts')).countWithCheckpoint(problem, flags);
    });

  program
    .command('merge')
    .description('add up the checkpoints of a count, if every unit is there')
    .argument('<checkpoint...>', 'files from count --checkpoint')
    .addOption(outputFlag())
    .action(async (paths, flags) => (await import('./checkpoints.ts')).merge(paths, flags));

  withRunFlags(program.command('recheck'))
    .description("compute a random sample of a checkpoint's units again, and compare")
    .argument('<checkpoint>', 'a file from count --checkpoint')
    .option('--sample <K>', 'how many units', decimal, 20)
    .action(async (path, flags) => (await import('./checkpoints.ts')).recheck(path, flags));

  addQueueCommands(program);
}
