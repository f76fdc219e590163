import { Command } from 'commander';
import { runBench } from '../src/bench/run.ts';
import { TASKS } from '../src/bench/tasks.ts';
import { withBenchFlags } from '../src/cli/bench-flags.ts';

const program = withBenchFlags(new Command('npm run bench --')).parse();

await runBench(TASKS, program.opts()).catch((error: Error) => program.error(`error: ${error.message}`));
