import type { Command } from 'commander';
import type { BenchOptions } from '../bench/run.ts';
import { withBenchFlags } from './bench-flags.ts';

// These commands load their code when they run, so that the others start fast.

async function bench(options: BenchOptions): Promise<void> {
  const [{ runBench }, { TASKS }] = await Promise.all([
    import('../bench/run.ts'),
    import('../bench/tasks.ts'),
  ]);
  await runBench(TASKS, options);
}

export function addDemoCommands(program: Command): void {
  withBenchFlags(program.command('bench'))
    .description('race wasm against JavaScript on this machine')
    .action(bench);
}
