import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planCount } from '../src/counting/plan.ts';
import { count } from '../src/index.ts';
import { finish } from '../src/job.ts';
import { selectKernel } from '../src/kernel/select.ts';
import { checkProblem } from '../src/problem.ts';
import { bruteForce } from './support/brute-force.ts';
import { ALL, BACKENDS, CLASSES } from './support/known.ts';
import { problems } from './support/problems.ts';

describe.each(BACKENDS)('counting on %s', (backend) => {
  test.each([...ALL.keys()])('n = %i gives the published counts', (n) => {
    expect(count(n, { backend })).toBe(ALL[n]);
    expect(count(n, { backend, upToSymmetry: true })).toBe(CLASSES[n]);
  });

  test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 13])('the units of n = %i add up, taken one by one', (n) => {
    for (const upToSymmetry of [false, true]) {
      const plan = planCount(checkProblem(n), upToSymmetry);
      let sum = 0n;
      for (let unit = 0; unit < plan.units; unit++) {
        sum += finish(plan.sum(selectKernel(backend), unit, unit + 1), Infinity);
      }
      expect(plan.total(sum)).toBe((upToSymmetry ? CLASSES : ALL)[n]);
    }
  });

  // `count` would send boards this small to a search, so this asks for the plan itself.
  test('the colour split matches brute force under any constraints', () => {
    const split = (problem) => {
      const plan = planCount(checkProblem(problem), false);
      return finish(plan.sum(selectKernel(backend), 0, plan.units), Infinity);
    };
    fc.assert(
      fc.property(problems({ min: 2, max: 9 }, [0, 0.3]), (problem) => {
        expect(split(problem)).toBe(BigInt(bruteForce(problem).length));
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});
