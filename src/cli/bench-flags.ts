import { type Command, InvalidArgumentError } from 'commander';
import { decimal } from './flags.ts';

const MAX_RANGE = 100;

const names = (text: string): string[] => text.split(',');

/** Reads a list such as `8,12,16..20`. */
function sizes(text: string): number[] {
  return names(text).flatMap((range) => {
    const [from, to = from] = range.split('..').map(decimal);
    const length = to - from + 1;
    if (length < 1 || length > MAX_RANGE) {
      throw new InvalidArgumentError(`A range must go up, and hold at most ${MAX_RANGE} sizes.`);
    }
    return Array.from({ length }, (_, step) => from + step);
  });
}

/** Adds the flags that `nqueens bench` and `npm run bench` share. */
export function withBenchFlags(command: Command): Command {
  return command
    .option('--tasks <names>', 'run only these tasks, such as count,solutions', names)
    .option('--sizes <sizes>', "use these sizes instead of each task's own, such as 8,16..18", sizes)
    .option('--rows <names>', 'run only these rows, such as wasm,js,bitmask,textbook', names)
    .option('--runs <count>', 'how many fresh starts a first call is the median of', decimal, 3)
    .option('--first-only', 'leave out the warm calls')
    .option(
      '--outside <name=command>',
      'time a shell command too (repeatable): {n} is the size, and its first number is its answer',
      (text: string, earlier: string[] = []) => [...earlier, text],
    )
    .option('--json [file]', 'write JSON to a file as well, or print it instead of the table');
}
