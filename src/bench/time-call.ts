import { Bench } from 'tinybench';
import { type CallRow, type Cell, checkAnswer, type Task, type Timing } from './task.ts';

const WARM_UP_MS = 100;
const MEASURE_MS = 200;

/** Names a cell to a fresh process or page. */
export interface Probe {
  task: string;
  row: string;
  n: number;
  warm: boolean;
}

function findCell(tasks: Task[], probe: Probe): Cell<CallRow> {
  const task = tasks.find(({ name }) => name === probe.task);
  const row = task?.rows.find(({ name }) => name === probe.row);
  if (!task || !row || !('prepare' in row)) throw new RangeError(`no such call: ${JSON.stringify(probe)}`);
  return { task, row, n: probe.n };
}

/** The mean time of a call that has already run once, and its last answer. */
async function timeWarm(call: () => unknown, firstMs: number, async: boolean): Promise<[number, unknown]> {
  // A long first call has been its own warm-up.
  const isLong = firstMs > MEASURE_MS;
  const bench = new Bench({
    time: MEASURE_MS,
    iterations: isLong ? 1 : 3,
    warmup: !isLong,
    warmupTime: WARM_UP_MS,
    warmupIterations: 1,
    throws: true,
  });
  let answer: unknown;
  bench.add('call', () => (answer = call()), { async });
  const [task] = async ? await bench.run() : bench.runSync();
  if (task.result.state !== 'completed') throw new Error(`the warm run ended as ${task.result.state}`);
  return [task.result.latency.mean, await answer];
}

/** Times a call here, which must be the first in this process or page, and checks its answers. */
export async function timeCall(tasks: Task[], probe: Probe, peakMb?: () => number): Promise<Timing> {
  const cell = findCell(tasks, probe);
  const { tally = Number } = cell.task;
  const call = cell.row.prepare(cell.n);

  const start = performance.now();
  const result = call();
  const isAsync = result instanceof Promise;
  const answer = isAsync ? await result : result;
  const timing = { firstMs: performance.now() - start, peakMb: peakMb?.() };
  checkAnswer(cell, tally(answer as never, cell.n));
  if (!probe.warm) return timing;

  const [warmMs, warmAnswer] = await timeWarm(call, timing.firstMs, isAsync);
  checkAnswer(cell, tally(warmAnswer as never, cell.n));
  return { ...timing, warmMs };
}
