// Everything that a thread can be asked to do. Arguments and results cross between threads, so they are
// plain data.

import { countJob } from '../count.ts';
import type { Job, Listing } from '../job.ts';
import { selectKernel } from '../kernel/select.ts';
import { type Batch, transposed } from '../listing/batch.ts';
import { listJob } from '../listing/list.ts';
import { openSquares } from '../open-squares.ts';
import type { Settings } from '../options.ts';
import { type CheckedProblem, checkProblem } from '../problem.ts';
import { solveJob } from '../solve.ts';
import type { Backend } from '../types.ts';
import { SLICE } from './slices.ts';
import { type Count, describeCount, planOf } from './units.ts';

/** Enough boards to be worth a message, counted in columns. */
const DELIVERY_SIZE = 1 << 16;

/** The next boards of a listing: none, if the search found none for a while. */
export interface Delivery {
  batches: Batch[];
  finished: boolean;
}

const listings = new Map<number, Listing<Batch>>();

function* skipping(listing: Listing<Batch>, columns: number): Listing<Batch> {
  let left = columns;
  for (const batch of listing) {
    yield left > 0 ? batch.slice(left) : batch;
    left -= batch.length;
  }
}

/** Takes boards for about a slice of time. */
export function* deliver(listing: Listing<Batch>): Job<Delivery> {
  const end = performance.now() + SLICE;
  const batches: Batch[] = [];
  for (let size = 0; size < DELIVERY_SIZE && performance.now() < end; yield) {
    const { done, value } = listing.next();
    if (done) return { batches, finished: true };
    if (value.length > 0) batches.push(value);
    size += value.length;
  }
  return { batches, finished: false };
}

/** Makes a job of work that needs no pause. */
function* atOnce<Result>(work: () => Result): Job<Result> {
  yield;
  return work();
}

const tasks = {
  /** A typed array moves between threads at once, and a plain one element by element. */
  *solve(problem: CheckedProblem, settings: Settings): Job<Int32Array | null> {
    const board = yield* solveJob(selectKernel(settings.backend), problem, settings);
    return board && new Int32Array(board);
  },

  count: (problem: CheckedProblem, settings: Settings) =>
    countJob(selectKernel(settings.backend), problem, settings),

  describe: (problem: CheckedProblem, settings: Settings) => atOnce(() => describeCount(problem, settings)),

  /** The value of each of these units. */
  *units(count: Count, units: number[], backend: Settings['backend']): Job<bigint[]> {
    const plan = planOf(count);
    const values: bigint[] = [];
    for (const unit of units) values.push(yield* plan.sum(selectKernel(backend), unit, unit + 1));
    return values;
  },

  total: (count: Count, sum: bigint) => atOnce(() => planOf(count).total(sum)),

  /** The solutions of an empty board whose first lines, in the order of `by`, have these queens. */
  *part(n: number, opening: number[], { backend, by }: Settings): Job<Batch[]> {
    const open = openSquares(checkProblem({ n, queens: [...opening.entries()] }));
    const listing = selectKernel(backend).list(open);
    const batches: Batch[] = [];
    for (const batch of by === 'column' ? transposed(listing, n) : listing) {
      if (batch.length > 0) batches.push(batch);
      yield;
    }
    return batches;
  },

  /** Opens a listing past its first `skip` columns, and tells which backend runs it. */
  open: (id: number, problem: CheckedProblem, settings: Settings, skip: number) =>
    atOnce((): Backend => {
      const kernel = selectKernel(settings.backend);
      listings.set(id, skipping(listJob(kernel, problem, settings), skip));
      return kernel.name;
    }),

  more: (id: number) => deliver(listings.get(id) as Listing<Batch>),

  close: (id: number) =>
    atOnce(() => {
      listings.get(id)?.return();
      listings.delete(id);
    }),
};

type Tasks = typeof tasks;

export type TaskName = keyof Tasks;

export type Task<Name extends TaskName = TaskName> = [name: Name, ...args: Parameters<Tasks[Name]>];

export type TaskResult<Name extends TaskName> =
  ReturnType<Tasks[Name]> extends Job<infer Result> ? Result : never;

export function jobOf<Name extends TaskName>([name, ...args]: Task<Name>): Job<TaskResult<Name>> {
  return Reflect.apply(tasks[name], undefined, args);
}
