import { type Command, Option } from 'commander';
import { timeoutFlag, upToSymmetryFlag } from './flags.ts';
import { readProblem, withProblem } from './problem-input.ts';
import { outputFlag, withRunFlags } from './run-flags.ts';

const EXAMPLE = `
Example:
  nqueens queue submit 24
  nqueens queue work             on every machine
  nqueens queue collect --wait`;

/** A message about a mistyped command quotes it, and a server's URL may be part of it. */
function hidePasswords(text: string): string {
  return text.replace(/(rediss?:\/*).*@/gi, '$1***@');
}

/** Loads the queue's code, and with it the packages that it needs. */
async function actions(): Promise<typeof import('./queue.ts')> {
  try {
    return await import('./queue.ts');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const advice = 'Install them beside nqueens-wasm: npm install bullmq ioredis';
    throw new Error(`the queue needs the packages bullmq and ioredis. ${advice}`, { cause });
  }
}

export function addQueueCommands(program: Command): void {
  const queue = program
    .command('queue')
    .description('spread a count over many machines, through Redis or Valkey')
    .addHelpText('after', EXAMPLE)
    .configureOutput({ outputError: (text, write) => write(hidePasswords(text)) });
  const subcommand = (name: string, description: string): Command =>
    queue
      .command(name)
      .description(description)
      .addOption(
        new Option('--redis <url>', 'the server').env('NQUEENS_REDIS_URL').default('redis://127.0.0.1:6379'),
      )
      .option('--name <name>', 'which count, where a server holds several', 'default');

  withProblem(subcommand('submit', 'put a count on the queue; doing it twice is harmless'))
    .addOption(upToSymmetryFlag())
    .action(async (_, flags, command) => {
      const problem = await readProblem(command).catch((error: Error) => {
        throw new Error(hidePasswords(error.message));
      });
      await (await actions()).submit(problem, flags);
    });
  withRunFlags(subcommand('work', 'compute units until the count is done')).action(async (flags) =>
    (await actions()).work(flags),
  );
  subcommand('status', 'show how far the count is').action(async (flags) => (await actions()).status(flags));
  subcommand('collect', 'print the total, if every unit is done')
    .option('--wait', 'wait for the missing units')
    .addOption(timeoutFlag())
    .addOption(outputFlag())
    .action(async (flags) => (await actions()).collect(flags));
  subcommand('remove', 'delete a finished count from the server')
    .option('--force', 'delete it even if it is unfinished')
    .action(async (flags) => (await actions()).remove(flags));
}
