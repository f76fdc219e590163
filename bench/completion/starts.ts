import { Random } from '../../assembly/portable/random.ts';
import { type Board, type Square, solve } from '../../src/index.ts';

function takeAny<Item>(items: Item[], random: Random): Item {
  const index = random.below(items.length);
  const item = items[index];
  items[index] = items[items.length - 1];
  items.pop();
  return item;
}

/** Some queens of a random solution, so there is always a way to finish. */
export function plantedStart(n: number, size: number, seed: number): Square[] {
  const random = new Random(seed);
  // The library starts from other seeds than these, or it might just retrace its steps.
  const queens = (solve(n, { seed: 2 ** 31 + seed }) as Board).map((column, row): Square => [row, column]);
  return Array.from({ length: size }, () => takeAny(queens, random));
}

/** Queens on random safe squares. When none turns up for long, a newcomer may push out its only attacker. */
export function randomStart(n: number, size: number, seed: number): Square[] {
  const random = new Random(seed);
  const freeRows = [...Array(n).keys()];
  const owners: (Square | undefined)[] = new Array(5 * n).fill(undefined);
  const linesOf = ([row, column]: Square): number[] => [column, n + row + column, 4 * n + row - column];
  for (let misses = 0; freeRows.length > n - size; misses++) {
    const queen: Square = [takeAny(freeRows, random), random.below(n)];
    const attackers = linesOf(queen).filter((line) => owners[line]);
    const pushed = owners[attackers[0]];
    if (attackers.length > (misses < 10 * n ? 0 : 1)) {
      freeRows.push(queen[0]);
      continue;
    }
    if (pushed) {
      for (const line of linesOf(pushed)) owners[line] = undefined;
      freeRows.push(pushed[0]);
    } else misses = 0;
    for (const line of linesOf(queen)) owners[line] = queen;
  }
  return owners.slice(0, n).filter((queen) => queen !== undefined);
}
