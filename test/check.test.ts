import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { conflicts, isSafe, isSolution, solutions, solve } from '../src/index.ts';
import { boards, positions, SEEDED } from './support/positions.ts';

function lineBetween([r1, c1], [r2, c2]) {
  if (r1 === r2) return c1 === c2 ? undefined : 'row';
  if (c1 === c2) return 'column';
  return Math.abs(r1 - r2) === Math.abs(c1 - c2) ? 'diagonal' : undefined;
}

function pairsOf(queens) {
  return queens
    .flatMap((a, i) => queens.slice(i + 1).map((b) => ({ a, b, line: lineBetween(a, b) })))
    .filter(({ line }) => line);
}

const unordered = (pairs) => pairs.map((pair) => JSON.stringify(pair)).sort();

describe('conflicts', () => {
  it('gives the pairs that comparing every two queens does, however the queens are listed', () => {
    const property = fc.property(positions(1), ({ n, queens }) => {
      const twiceOver = [...queens, ...queens].reverse();
      expect(unordered([...conflicts({ n, queens: twiceOver })])).toEqual(unordered(pairsOf(queens)));
    });
    fc.assert(property, SEEDED);
  });

  it('is lazy on a million queens along one diagonal', () => {
    const [first] = conflicts(Array.from({ length: 1e6 }, (_, row) => row));
    expect(first).toEqual({ a: [0, 0], b: [1, 1], line: 'diagonal' });
  });
});

describe('isSafe', () => {
  it('agrees with looking at every queen', () => {
    const property = fc.property(positions(1), fc.nat(), fc.nat(), (position, row, column) => {
      const square = [row % position.n, column % position.n];
      expect(isSafe(position, square)).toBe(!position.queens.some((queen) => lineBetween(queen, square)));
    });
    fc.assert(property, SEEDED);
  });

  it('sees attacks through blocked squares', () => {
    expect(isSafe({ n: 4, queens: [[0, 0]], blocked: [[1, 1]] }, [2, 2])).toBe(false);
  });
});

describe('isSolution', () => {
  it('is true exactly when no pair attacks', () => {
    const property = fc.property(boards(0), (board) => {
      const queens = board.map((column, row) => [row, column]);
      expect(isSolution(board)).toBe(pairsOf(queens).length === 0);
      expect(isSolution({ n: board.length, queens })).toBe(isSolution(board));
    });
    fc.assert(property, SEEDED);
  });

  it('accepts what the solver finds', () => {
    expect([...solutions(8), solve(100_000), Uint8Array.of(1, 3, 0, 2)].every(isSolution)).toBe(true);
  });

  it('wants every queen, and respects the constraints', () => {
    const queens = [1, 3, 0, 2].map((column, row) => [row, column]);
    expect(isSolution({ n: 4, queens, blocked: [[0, 0]] })).toBe(true);
    expect(isSolution({ n: 4, queens: queens.slice(1) })).toBe(false);
    expect(isSolution({ n: 4, queens, blocked: [[0, 1]] })).toBe(false);
    expect(isSolution({ n: 4, queens, excludedDiagonals: { sums: [4] } })).toBe(false);
    expect(isSolution({ n: 4, queens, excludedDiagonals: { differences: [-2] } })).toBe(false);
  });
});

it.each([
  [() => isSolution([0, 7]), RangeError, /row 1 .* got 7/],
  [() => isSolution([0.5, 1]), RangeError, /0\.5/],
  [() => isSolution(['0']), TypeError, /"0"/],
  [() => isSolution(null), TypeError, /null/],
  [() => conflicts(8), TypeError, /got 8/],
  [() => isSafe([0], [0, 1]), RangeError, /\[0, 1\]/],
])('refuses bad input at once: %s', (call, type, message) => {
  expect(call).toThrow(type);
  expect(call).toThrow(message);
});
