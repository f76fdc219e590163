import { choosePlan, countJob } from '../count.ts';
import { type Plan, planCount } from '../counting/plan.ts';
import { COUNT_KEYS, checkOptions, type Settings } from '../options.ts';
import type { CheckedProblem } from '../problem.ts';

/** A count and how it is cut into units. Plain data: it goes to workers, into checkpoints and to queues. */
export interface Count {
  problem: CheckedProblem;
  upToSymmetry: boolean;
  /** `'split'` has the units of the colour split. `'whole'` has one unit, whose value is the answer. */
  method: 'split' | 'whole';
  units: number;
}

const KEPT_PLANS = 16;

const plans = new Map<string, Plan>();

/** Chooses how to cut a count. A later release may choose otherwise, so saved work keeps its own `Count`. */
export function describeCount(problem: CheckedProblem, settings: Settings): Count {
  const plan = choosePlan(problem, settings);
  const { upToSymmetry } = settings;
  return { problem, upToSymmetry, method: plan ? 'split' : 'whole', units: plan?.units ?? 1 };
}

function wholePlan({ problem, upToSymmetry }: Count): Plan {
  return {
    units: 1,
    sum: (kernel) => countJob(kernel, problem, checkOptions({ upToSymmetry }, COUNT_KEYS)),
    total: (sum) => sum,
  };
}

/** A large plan takes longer to make than many of its units, so the last few are kept. */
function splitPlan({ problem, upToSymmetry }: Count): Plan {
  const key = JSON.stringify([problem, upToSymmetry]);
  const plan = plans.get(key) ?? planCount(problem, upToSymmetry);
  if (plans.size === KEPT_PLANS) plans.clear();
  plans.set(key, plan);
  return plan;
}

export function planOf(count: Count): Plan {
  const plan = count.method === 'split' ? splitPlan(count) : wholePlan(count);
  if (plan.units !== count.units) {
    throw new Error(`the count is said to have ${count.units} units, but it has ${plan.units}`);
  }
  return plan;
}

export function allUnits({ units }: Count): number[] {
  return Array.from({ length: units }, (_, unit) => unit);
}

/**
 * Reorders units so that any stretch of them is a fair sample. Their costs drift along the plan, so only
 * then does the share that is done tell the time that is left.
 */
export function spread(units: readonly number[]): number[] {
  // Steps of the golden ratio round a circle spread best. Neighbouring Fibonacci numbers have that ratio and
  // no common factor, so the steps reach every place once.
  let [step, circle] = [1, 1];
  while (circle < units.length) [step, circle] = [circle, step + circle];
  const order: number[] = [];
  for (let taken = 0, at = 0; taken < circle; taken++) {
    at = (at + step) % circle;
    if (at < units.length) order.push(units[at]);
  }
  return order;
}
