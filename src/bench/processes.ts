import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { type Cell, type CommandRow, checkAnswer, type Task, type Timing } from './task.ts';
import { type Probe, timeCall } from './time-call.ts';

/** The benchmark starts its own command line again for each call, with a probe in this variable. */
const PROBE_VARIABLE = 'NQUEENS_BENCH_PROBE';

function outputOf(name: string, { error, status, signal, stdout, stderr }: SpawnSyncReturns<Buffer>): Buffer {
  if (error) throw error;
  if (status !== 0) throw new Error(`${name} ended with ${signal ?? `status ${status}`}\n${stderr}`.trim());
  return stdout;
}

export function timeInFreshProcess(probe: Probe): Timing {
  const child = spawnSync(process.execPath, [...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, [PROBE_VARIABLE]: JSON.stringify(probe) },
  });
  return JSON.parse(outputOf(`${probe.task} ${probe.n} on ${probe.row}`, child).toString());
}

/** The other end of `timeInFreshProcess`. Returns whether this process was started for a probe. */
export async function answerProbe(tasks: Task[]): Promise<boolean> {
  const probe = process.env[PROBE_VARIABLE];
  if (!probe) return false;
  const peakMb = (): number => process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify(await timeCall(tasks, JSON.parse(probe), peakMb)));
  return true;
}

export function timeCommand(cell: Cell<CommandRow>): Timing {
  const command = cell.row.command(cell.n);
  const start = performance.now();
  const child = spawnSync(command, { shell: true, maxBuffer: Infinity });
  const firstMs = performance.now() - start;
  checkAnswer(cell, cell.row.tally(outputOf(command, child), cell.n));
  return { firstMs };
}

export function firstNumber(output: Buffer): number {
  return Number(/\d+/.exec(output.toString())?.[0]);
}
