// Times a fair sample of a count's units, and simulates from them how busy many cores would stay.
// Run: node build/bench/threads-simulation.js <n> <cores> [--sample K] [--like M] [--log FILE]

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { program } from 'commander';
import { finish } from '../src/job.ts';
import { selectKernel } from '../src/kernel/select.ts';
import { COUNT_KEYS, checkOptions } from '../src/options.ts';
import { allUnits, type Count, describeCount, planOf, spread } from '../src/parallel/units.ts';
import { checkProblem } from '../src/problem.ts';

const RUNS = 21;

/** What a unit costs besides its search, in seconds: generous for a round trip to a queue. */
const OVERHEAD = 0.002;

const countOf = (n: number): Count => describeCount(checkProblem(n), checkOptions({}, COUNT_KEYS));

/** Processor time, as a long sample seldom has the machine to itself. */
function secondsFor(count: Count, unit: number): number {
  const plan = planOf(count);
  const start = process.cpuUsage();
  finish(plan.sum(selectKernel('wasm'), unit, unit + 1), Infinity);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1e6;
}

/** One run in which each core takes the next unit when it is free, and unit times are drawn from `sample`. */
function efficiency(sample: number[], units: number, cores: number): number {
  const freeAt = new Array<number>(cores).fill(0);
  let work = 0;
  for (let unit = 0; unit < units; unit++) {
    const seconds = sample[Math.floor(Math.random() * sample.length)];
    freeAt[freeAt.indexOf(Math.min(...freeAt))] += seconds + OVERHEAD;
    work += seconds;
  }
  return work / (cores * Math.max(...freeAt));
}

function measure(count: Count, size: number, log?: string): number[] {
  const sample = log && existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n').map(Number) : [];
  for (const unit of spread(allUnits(count)).slice(sample.length, size)) {
    sample.push(secondsFor(count, unit));
    if (log) appendFileSync(log, `${sample.at(-1)}\n`);
  }
  return sample;
}

program
  .argument('<n>', 'the size of the count', Number)
  .argument('<cores>', 'how many cores to simulate', Number)
  .option('--sample <K>', 'how many units to time', Number, 100)
  .option('--like <M>', 'take the spread of times from this smaller size, whose units are quicker', Number)
  .option('--log <file>', 'keep the times here, so that a later run can add to them')
  .action((n: number, cores: number, flags) => {
    const count = countOf(n);
    const sample = measure(countOf(flags.like ?? n), flags.sample, flags.log);
    const mean = sample.reduce((sum, seconds) => sum + seconds) / sample.length;
    const runs = Array.from({ length: RUNS }, () => efficiency(sample, count.units, cores)).sort(
      (a, b) => a - b,
    );
    console.table({
      units: count.units,
      'units timed': sample.length,
      'mean unit, s': mean.toFixed(3),
      'longest unit, s': Math.max(...sample).toFixed(3),
      'median efficiency, %': (100 * runs[RUNS >> 1]).toFixed(1),
      'worst efficiency, %': (100 * runs[0]).toFixed(1),
    });
  })
  .parse();
