// How well the asynchronous calls use two cores and how little they disturb their caller, in Node and in
// Chromium. Run: node build/bench/threads.js <speed-up|latency|time-left> [n] [--chromium]

import { readFile } from 'node:fs/promises';
import { Argument, program } from 'commander';
import * as library from '../src/index.ts';
import { timeLeftEstimator } from '../src/parallel/time-left.ts';
import { launchChromium } from '../test/support/browser.ts';

type Library = typeof library;
type Row = Record<string, string | number>;

// Each measure is sent to the browser as text, so it may use nothing but its arguments.

async function speedUp({ countAsync }: Library, n: number): Promise<Row[]> {
  const rows: Row[] = [];
  // The first call pays for starting the workers and compiling.
  for (const threads of [2, 1, 2]) {
    const start = performance.now();
    const total = await countAsync(n, { threads });
    rows.push({ threads, total: `${total}`, ms: Math.round(performance.now() - start) });
  }
  return rows.map((row) => ({ ...row, 'speed-up': (Number(rows[1].ms) / Number(row.ms)).toFixed(2) }));
}

async function latency({ countAsync, solutionsAsync, solveAsync }: Library): Promise<Row[]> {
  async function drain(boards: AsyncIterator<unknown>): Promise<void> {
    while (!(await boards.next()).done);
  }
  const noWorker = { workerUrl: '/no-such-worker.js' };
  const calls: Record<string, (signal: AbortSignal) => Promise<unknown>> = {
    'countAsync(27)': (signal) => countAsync(27, { signal }),
    'solutionsAsync(16)': (signal) => drain(solutionsAsync(16, { signal })),
    'solveAsync(1e6)': (signal) => solveAsync(1e6, { signal }),
    'solveAsync(1e7)': (signal) => solveAsync(1e7, { signal }),
    'countAsync(20), no worker': (signal) => countAsync(20, { signal, ...noWorker }),
    'countAsync(27), no worker': (signal) => countAsync(27, { signal, ...noWorker }),
  };
  const rows: Row[] = [];
  for (const [call, run] of Object.entries(calls)) {
    let blocked = 0;
    let lastTick = performance.now();
    const tick = (): void => {
      blocked = Math.max(blocked, performance.now() - lastTick);
      lastTick = performance.now();
    };
    const ticker = setInterval(tick, 1);
    const due = performance.now() + 1500;
    const abort = await run(AbortSignal.timeout(1500)).then(
      () => 'done first',
      () => Math.round(performance.now() - due),
    );
    tick();
    clearInterval(ticker);
    rows.push({ call, 'longest block, ms': Math.round(blocked), 'abort settles, ms': abort });
    await new Promise((resolve) => setTimeout(resolve, 300));
  }
  return rows;
}

/** How far the command's estimate of the time left is off, from a tenth of the units on. */
async function timeLeft({ countAsync }: Library, n: number): Promise<Row[]> {
  const estimate = timeLeftEstimator();
  const steps: { share: number; time: number; left: number }[] = [];
  await countAsync(n, {
    onProgress: (progress) =>
      steps.push({
        share: progress.done / progress.total,
        time: performance.now(),
        left: estimate(progress) ?? NaN,
      }),
  });
  const end = performance.now();
  return [0.1, 0.2, 0.3, 0.5, 0.7, 0.9].map((share) => {
    const { time, left } = steps.find((step) => step.share >= share) ?? steps[0];
    return {
      share,
      'estimate, ms': Math.round(left),
      'error, %': Math.round(100 * (left / (end - time) - 1)),
    };
  });
}

async function inChromium(
  measure: (library: Library, n: number) => Promise<Row[]>,
  n: number,
): Promise<Row[]> {
  const body = await readFile(new URL('../../dist/index.js', import.meta.url));
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
    await page.route('**/index.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
    await page.route('**/no-such-worker.js', (route) => route.abort());
    await page.goto('http://localhost/');
    // A browser that has just started is busy with itself.
    await page.waitForTimeout(2000);
    return await page.evaluate<Row[]>(`import('/index.js').then((library) => (${measure})(library, ${n}))`);
  } finally {
    await browser.close();
  }
}

const measures = { 'speed-up': speedUp, latency, 'time-left': timeLeft };

await program
  .addArgument(new Argument('<measure>').choices(Object.keys(measures)))
  .argument('[n]', 'the size of the count', Number, 19)
  .option('--chromium', 'measure speed-up or latency in a page')
  .action(async (name: keyof typeof measures, n: number, { chromium }) => {
    console.table(await (chromium ? inChromium(measures[name], n) : measures[name](library, n)));
  })
  .parseAsync();
