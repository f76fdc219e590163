import { Command } from 'commander';
import { type BenchOptions, runBench } from '../src/bench/run.ts';
import type { Result } from '../src/bench/table.ts';
import { TASKS } from '../src/bench/tasks.ts';
import { withBenchFlags } from '../src/cli/bench-flags.ts';
import { CALLS } from './everything/calls.ts';
import { COMMANDS } from './everything/commands.ts';
import { worstGaps } from './everything/gaps.ts';

const program = withBenchFlags(new Command('npm run bench --'))
  .option('--all', 'run every public call and command, and list the worst gaps')
  .option('--chromium', 'run the calls in Chromium instead of Node')
  .parse();
const options = program.opts<BenchOptions & { all?: boolean; chromium?: boolean }>();

async function run(): Promise<Result[]> {
  const isWide = options.all || options.tasks;
  if (!options.chromium) return runBench(isWide ? [...CALLS, ...COMMANDS] : TASKS, options);
  const { withChromium } = await import('./everything/chromium.ts');
  return withChromium((engine) => runBench(isWide ? CALLS : TASKS, options, engine));
}

const results = await run().catch((error: Error) => program.error(`error: ${error.message}`));
if (options.all && options.json !== true && results.length > 0) {
  console.log(['\nWorst gaps, first call', ...worstGaps(results, 'firstMs')].join('\n'));
  if (!options.firstOnly) console.log(['\nWorst gaps, warm', ...worstGaps(results, 'warmMs')].join('\n'));
}
