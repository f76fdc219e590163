import { lowestBit } from '../../assembly/portable/bits.ts';
import type { PlacementIndex } from '../../assembly/portable/count/placement-index.ts';
import { QUEUE_LENGTH, Sieve } from '../../assembly/portable/count/sieve.ts';

/** The twin of assembly/count/wide-sieve.ts, on 32-bit words. */
export class NarrowSieve extends Sieve {
  private records: Int32Array = new Int32Array(0);
  /** Pairs: a word, and where its record starts. */
  private lists: Int32Array = new Int32Array(0);
  /** Triples: the same, and an offset in the table. */
  private queue: Int32Array = new Int32Array(0);

  open(index: PlacementIndex, depth: number): number {
    const words = (index.size + 31) >> 5;
    this.records = index.records;
    this.lists = new Int32Array(2 * ((depth + 1) * words + 1));
    this.queue = new Int32Array(3 * (2 * QUEUE_LENGTH + words + 1));
    for (let word = 0; word < words; word++) {
      this.lists[2 * word] = -1 >>> Math.max(0, 32 * (word + 1) - index.size);
      this.lists[2 * word + 1] = word * index.recordInts;
    }
    return words;
  }

  sift(start: number, end: number, sumField: number, differenceField: number): number {
    const { lists, records } = this;
    let to = 2 * end;
    for (let entry = 2 * start; entry < 2 * end; entry += 2) {
      const record = lists[entry + 1];
      const alive = lists[entry] & ~(records[record + sumField] | records[record + differenceField]);
      lists[to] = alive;
      lists[to + 1] = record;
      to += 2 * ((alive | -alive) >>> 31);
    }
    return to >> 1;
  }

  enqueue(start: number, end: number, sumField: number, differenceField: number, offset: number): void {
    const { lists, records, queue } = this;
    let queued = this.queued;
    for (let entry = 2 * start; entry < 2 * end; entry += 2) {
      const record = lists[entry + 1];
      const alive = lists[entry] & ~(records[record + sumField] | records[record + differenceField]);
      queue[3 * queued] = alive;
      queue[3 * queued + 1] = record;
      queue[3 * queued + 2] = offset;
      queued += (alive | -alive) >>> 31;
    }
    this.queued = queued;
  }

  tally(table: Int32Array): void {
    this.pass(table, 1);
  }

  look(table: Int32Array): number {
    return this.pass(table, 0);
  }

  private pass(table: Int32Array, add: number): number {
    const { records, queue } = this;
    const end = 3 * this.queued;
    let queued = 0;
    let sum = 0;
    for (let entry = 0; entry < end; entry += 3) {
      const word = queue[entry];
      const record = queue[entry + 1];
      const offset = queue[entry + 2];
      const cell = offset + records[record + lowestBit(word)];
      sum += table[cell] += add;
      const rest = word & (word - 1);
      queue[3 * queued] = rest;
      queue[3 * queued + 1] = record;
      queue[3 * queued + 2] = offset;
      queued += (rest | -rest) >>> 31;
    }
    this.queued = queued;
    return sum;
  }

  weigh(
    table: Int32Array,
    cell: number,
    weights: Int32Array,
    first: number,
    length: number,
    cap: number,
    factor: number,
  ): void {
    for (let i = 0; i < length; i++) table[cell + i] *= factor * Math.min(cap, weights[first + i]);
  }
}
