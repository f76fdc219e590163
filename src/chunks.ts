import { swap } from '../assembly/portable/arrays.ts';
import { Random } from '../assembly/portable/random.ts';

/** Work that pauses with nothing to show. Unlike a `Job`, it says so in its type. */
export type Pausing<Result> = Generator<undefined, Result, void>;

const CHUNK = 1 << 15;

/** Runs a loop from 0 to `length` a range at a time, with a pause between ranges. */
export function* inChunks(length: number, work: (start: number, end: number) => void): Pausing<void> {
  for (let start = 0; start < length; start += CHUNK) {
    if (start > 0) yield;
    work(start, Math.min(start + CHUNK, length));
  }
}

/** Visits the items, with a pause now and then. */
export function forEach<Item>(items: ArrayLike<Item>, visit: (item: Item) => void): Pausing<void> {
  return inChunks(items.length, (start, end) => {
    for (let i = start; i < end; i++) visit(items[i]);
  });
}

export function shuffle(values: Int32Array, seed: number): Pausing<void> {
  const random = new Random(seed);
  return inChunks(values.length, (start, end) => {
    for (let i = start; i < end; i++) swap(values, i, random.below(i + 1));
  });
}
