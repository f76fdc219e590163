import type { Command } from 'commander';
import type { BenchOptions } from '../bench/run.ts';
import { withBenchFlags } from './bench-flags.ts';
import { remark } from './exit.ts';
import { decimal } from './flags.ts';

// These commands load their code when they run, so that the others start fast.

async function bench(options: BenchOptions): Promise<void> {
  const [{ runBench }, { TASKS }] = await Promise.all([
    import('../bench/run.ts'),
    import('../bench/tasks.ts'),
  ]);
  await runBench(TASKS, options);
}

async function playground({ port }: { port: number }): Promise<void> {
  const { servePlayground } = await import('./playground-server.ts');
  console.log(await servePlayground(port));
  remark('Open this address in a browser. Ctrl+C stops the server.');
}

export function addDemoCommands(program: Command): void {
  withBenchFlags(program.command('bench'))
    .description('race wasm against JavaScript on this machine')
    .action(bench);
  program
    .command('playground')
    .description('serve a page to play, watch and race on, to this machine only')
    .option('--port <number>', 'the port to listen on; 0 picks a free one', decimal, 0)
    .action(playground);
}
