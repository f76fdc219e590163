import type { Command } from 'commander';
import { write } from './board-output.ts';
import type { CheckFlags } from './check-report.ts';
import { Exit } from './exit.ts';
import { backendFlag, examples, timeoutFlag } from './flags.ts';
import { withProblemFlags } from './problem-input.ts';

async function runCheck(source: string, flags: CheckFlags): Promise<void> {
  const [{ readAllBoards }, { report }] = await Promise.all([
    import('./text-input.ts'),
    import('./check-report.ts'),
  ]);
  const { passed, lines } = report(await readAllBoards(source, flags), flags);
  if (!passed) process.exitCode = Exit.negative;
  await write(`${lines.join('\n')}\n`);
}

export function addCheckCommands(program: Command): void {
  const command = program
    .command('check')
    .description('say whether boards are solutions, and if not, why')
    .argument('<file>', 'one board or many, in any common notation, or - for standard input')
    .option('--all', 'the boards should be every solution, once each, in any order');
  withProblemFlags(command)
    .addOption(backendFlag())
    .addOption(timeoutFlag())
    .addHelpText(
      'after',
      examples(
        ['nqueens check board.txt', 'name attacking pairs and empty rows'],
        ['echo 2 4 1 3 | nqueens check -', 'a list of columns'],
        ['python queens.py | nqueens check - --all', 'find invalid, repeated and missing boards'],
      ),
    )
    .action(runCheck);
}
