import { describe, expect, test } from 'vitest';
import { batches, count, solutions, solve, TimeoutError } from '../src/index.ts';
import { BACKENDS } from './support/known.ts';

describe.each([solve, solutions, batches, count].map((call) => [call.name, call]))(
  '%s refuses at once',
  (_, call) => {
    test.each([
      [-1, {}, RangeError, '-1'],
      [2.5, {}, RangeError, '2.5'],
      [NaN, {}, RangeError, 'NaN'],
      [1e12, {}, RangeError, '1000000000000'],
      ['4', {}, TypeError, '"4"'],
      [4n, {}, TypeError, '4n'],
      [null, {}, TypeError, 'null'],
      [{ n: 8, queen: [] }, {}, TypeError, '"queen"'],
      [8, { bakend: 'js' }, TypeError, '"bakend"'],
      [8, { backend: 'gpu' }, RangeError, '"gpu"'],
      [8, { timeout: -5 }, RangeError, '-5'],
      [8, { timeout: '5' }, TypeError, '"5"'],
      [8, null, TypeError, 'null'],
    ])('%o with %o', (problem, options, Fault, shown) => {
      expect(() => call(problem, options)).toThrow(Fault);
      expect(() => call(problem, options)).toThrow(shown);
    });
  },
);

test('options that make no sense together are refused', () => {
  expect(() => solve(8, { first: true, seed: 1 })).toThrow(TypeError);
  expect(() => count({ n: 8, blocked: [[0, 0]] }, { upToSymmetry: true })).toThrow(RangeError);
  expect(() => solutions({ n: 8, blocked: [[0, 0]] }, { upToSymmetry: true })).toThrow(RangeError);
  expect(() => count(8, { limit: 1.5 })).toThrow(RangeError);
});

test.each([0, 257])('batches of n = %i name their limit', (n) => {
  expect(() => batches(n)).toThrow(/from 1 to 256/);
});

describe.each(BACKENDS)('large counts on %s', (backend) => {
  test.each([20, 29])('n = %i gives up when asked to, and the next count is right', (n) => {
    expect(() => count(n, { backend, timeout: 20 })).toThrow(TimeoutError);
    expect(count(12, { backend })).toBe(14200n);
  });

  test.each([31, 32, 33, 64, 65])('n = %i names the limit', (n) => {
    expect(() => count(n, { backend })).toThrow(RangeError);
    expect(count(n, { backend, limit: 3 })).toBe(3n);
  });
});
