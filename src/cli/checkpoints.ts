import { randomInt } from 'node:crypto';
import { withJournal } from '../checkpoint/journal.ts';
import { readCheckpoint } from '../checkpoint/read.ts';
import { type Shard, shardOf } from '../checkpoint/shards.ts';
import { mergeTallies, type Tally, totalOf } from '../checkpoint/tally.ts';
import { type RunOptions, runUnits, type Values } from '../parallel/runner.ts';
import { allUnits, type Count, describeCount } from '../parallel/units.ts';
import { checkProblem } from '../problem.ts';
import type { ProblemObject } from '../types.ts';
import { checkInteger } from '../validate.ts';
import { type CountFlags, checkFlags, printResult } from './count.ts';
import { Exit, remark } from './exit.ts';
import { withProgressBar } from './progress-bar.ts';

/** Computes the units of `wanted` that `known` lacks, under a progress bar, and adds them to it. */
function fillIn(
  count: Count,
  wanted: number[],
  known: Values,
  options: RunOptions,
  save?: (values: Values) => void,
): Promise<void> {
  const missing = wanted.filter((unit) => !known.has(unit));
  let done = wanted.length - missing.length;
  if (done > 0) remark(`Resuming: ${done} of ${wanted.length} units are done.`);
  return withProgressBar((report) => {
    report({ done, total: wanted.length });
    return runUnits(count, missing, options, (values) => {
      save?.(values);
      for (const [unit, value] of values) known.set(unit, value);
      done += values.size;
      report({ done, total: wanted.length });
    });
  });
}

export async function countWithCheckpoint(
  problem: ProblemObject,
  flags: CountFlags & { checkpoint: string; shard?: Shard },
): Promise<void> {
  const { checkpoint: path, shard } = flags;
  const [index, of] = shard ?? [1, 1];
  const call = checkFlags(flags);
  const header = { count: describeCount(checkProblem(problem), call.settings), shard };
  const tally = await withJournal(path, header, async ({ saved, add }) => {
    const wanted = allUnits(saved.count).filter((unit) => shardOf(unit, of) === index);
    await fillIn(saved.count, wanted, saved.values, call, add);
    return saved;
  });
  if (shard)
    remark(`Shard ${index}/${of} is done. For the total, give all the checkpoints to nqueens merge.`);
  else printResult(totalOf(tally));
}

/** Prints the total of a tally, having first added its units to the checkpoint `output`, if one is named. */
export async function conclude(name: string, tally: Tally, output?: string): Promise<void> {
  if (output !== undefined) {
    await withJournal(output, tally, ({ saved, add }) => {
      const { values } = mergeTallies([
        [output, saved],
        [name, tally],
      ]);
      add(new Map([...values].filter(([unit]) => !saved.values.has(unit))));
    });
  }
  printResult(totalOf(tally));
}

export function merge(paths: string[], { output }: { output?: string }): Promise<void> {
  return conclude(
    'the merged files',
    mergeTallies(paths.map((path) => [path, readCheckpoint(path)])),
    output,
  );
}

export async function recheck(path: string, flags: CountFlags & { sample: number }): Promise<void> {
  const size = checkInteger('--sample', flags.sample, 1, Number.MAX_SAFE_INTEGER);
  const { count, values } = readCheckpoint(path);
  if (values.size === 0) throw new Error(`${path} holds no finished unit to check`);
  const rest = [...values.keys()];
  const draw = (): number => rest.splice(randomInt(rest.length), 1)[0];
  const sample = Array.from({ length: Math.min(size, values.size) }, draw).sort((a, b) => a - b);
  const fresh: Values = new Map();
  await fillIn(count, sample, fresh, checkFlags(flags));
  const wrong = sample.filter((unit) => fresh.get(unit) !== values.get(unit));
  for (const unit of wrong)
    printResult(`unit ${unit} is saved as ${values.get(unit)}, but is ${fresh.get(unit)}`);
  printResult(`${sample.length - wrong.length} of ${sample.length} sampled units agree`);
  if (wrong.length > 0) process.exitCode = Exit.negative;
}
