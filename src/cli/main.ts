#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addCheckCommands } from './check-commands.ts';
import { addCountCommands } from './count-commands.ts';
import { addDemoCommands } from './demo-commands.ts';
import { Exit, remark } from './exit.ts';
import { examples } from './flags.ts';
import { addSearchCommands } from './search-commands.ts';

const program = new Command('nqueens')
  .description(description)
  .version(version)
  .showHelpAfterError('Add --help for the usage.')
  .addHelpText(
    'after',
    examples(
      ['nqueens solve 8', 'one solution'],
      ['nqueens solve 8 --queen 0,3', 'finish a board'],
      ['nqueens list 6 --format json', 'every solution'],
      ['nqueens count 16', 'how many there are'],
      ['nqueens check board.txt', 'what is wrong with a board'],
    ),
  )
  .addHelpText(
    'after',
    '\nExit status: 0 done; 1 no solution or a fault found; 2 bad usage or input; 3 gave up.',
  )
  .exitOverride();
addSearchCommands(program);
addCountCommands(program);
addCheckCommands(program);
addDemoCommands(program);

function fail(error: Error): never {
  remark(`error: ${error.message}`);
  process.exit(error.name === 'TimeoutError' ? Exit.gaveUp : Exit.badInput);
}

// A reader that has seen enough, such as `head`, closes the pipe.
process.stdout.on('error', (error) => (error.code === 'EPIPE' ? process.exit() : fail(error)));

program.parseAsync().catch((error: Error) => {
  // Commander has already printed its own errors, and it ends --help by throwing too.
  if (!(error instanceof CommanderError)) fail(error);
  process.exitCode = error.exitCode === 0 ? Exit.done : Exit.badInput;
});
