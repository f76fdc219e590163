import { activeBackend, type Backend, count, countAsync, TimeoutError } from '../index.ts';
import { drawChart, FIRST_SIZE, LAST_SIZE, type Lap } from './chart.ts';
import { byId, nextTask, startOrCancel } from './dom.ts';
import { duration, explain } from './words.ts';

/** A backend retires after a count that takes this long. */
const LAST_LAP_MS = 1000;
const ON_PAGE_TIMEOUT_MS = 60;
const SAMPLE_MS = 15;
/** The best of a few, since the engine is still optimising during the first. */
const SAMPLES = 4;

/** Repeats a quick count, since a page's clock is coarser than one of them. */
function timeOnPage(n: number, backend: Backend): Lap {
  const options = { backend, timeout: ON_PAGE_TIMEOUT_MS };
  const solutions = count(n, options);
  const start = performance.now();
  let runs = 0;
  for (; performance.now() - start < SAMPLE_MS; runs++) count(n, options);
  return { backend, n, solutions, ms: (performance.now() - start) / Math.max(runs, 1) };
}

/** A worker takes longer to start than a small count does to finish, so only long counts go to one. */
async function runLap(n: number, backend: Backend, signal: AbortSignal): Promise<Lap> {
  try {
    const samples: Lap[] = [];
    while (samples.length < SAMPLES) {
      await nextTask();
      signal.throwIfAborted();
      samples.push(timeOnPage(n, backend));
    }
    return samples.reduce((best, lap) => (lap.ms < best.ms ? lap : best));
  } catch (error) {
    if (!(error instanceof TimeoutError)) throw error;
  }
  const start = performance.now();
  const solutions = await countAsync(n, { backend, threads: 1, signal });
  return { backend, n, solutions, ms: performance.now() - start };
}

/** Compares the backends on the largest board that both have counted. */
function verdict(laps: Lap[]): string {
  const js = laps.findLast(({ backend }) => backend === 'js');
  const wasm = laps.find(({ backend, n }) => backend === 'wasm' && n === js?.n);
  if (!js || !wasm) return 'Wasm cannot run here, so JavaScript raced alone.';
  if (js.solutions !== wasm.solutions) return `The backends disagree at n = ${js.n}. Please report this.`;
  const times = `wasm took ${duration(wasm.ms)} and JavaScript ${duration(js.ms)}`;
  return `At n = ${js.n}, ${times}: ${(js.ms / wasm.ms).toFixed(1)} times as long.`;
}

export function setUpRacing(): void {
  let laps: Lap[] = [];
  const chart = byId<SVGSVGElement>('chart');
  new ResizeObserver(() => drawChart(chart, laps)).observe(chart);

  startOrCancel('race', async (signal) => {
    const output = byId('verdict');
    const runners = new Set<Backend>([activeBackend(), 'js']);
    laps = [];
    try {
      for (let n = FIRST_SIZE; n <= LAST_SIZE && runners.size > 0; n++) {
        output.textContent = `Counting n = ${n}…`;
        for (const backend of runners) {
          const lap = await runLap(n, backend, signal);
          laps.push(lap);
          drawChart(chart, laps);
          if (lap.ms > LAST_LAP_MS) runners.delete(backend);
        }
      }
      output.textContent = verdict(laps);
    } catch (error) {
      output.textContent = signal.aborted ? 'Cancelled.' : explain(error);
    }
  });
}
