import { PlacementIndex } from '../portable/count/placement-index';
import { QUEUE_LENGTH, Sieve } from '../portable/count/sieve';

const RECORD_FIELD: usize = 8;
const OFFSET_FIELD: usize = 12;
const ENTRY_BYTES: usize = 16;

export class WideSieve extends Sieve {
  private lists: usize = 0;
  private queue: usize = 0;

  open(index: PlacementIndex, depth: i32): i32 {
    const words = (index.size + 63) >> 6;
    this.lists = heap.alloc((((depth + 1) * words + 1) as usize) * ENTRY_BYTES);
    this.queue = heap.alloc(((2 * QUEUE_LENGTH + words + 1) as usize) * ENTRY_BYTES);
    for (let word = 0; word < words; word++) {
      const entry = this.lists + (word as usize) * ENTRY_BYTES;
      store<u64>(entry, u64.MAX_VALUE >> max(0, 64 * (word + 1) - index.size));
      store<u32>(entry, index.records.dataStart + 4 * word * index.recordInts, RECORD_FIELD);
    }
    return words;
  }

  sift(start: i32, end: i32, sumField: i32, differenceField: i32): i32 {
    const stop = this.lists + (end as usize) * ENTRY_BYTES;
    const s = (sumField as usize) << 2,
      d = (differenceField as usize) << 2;
    let to = stop;
    for (let entry = this.lists + (start as usize) * ENTRY_BYTES; entry < stop; entry += ENTRY_BYTES) {
      const record = load<usize>(entry, RECORD_FIELD);
      const alive = load<u64>(entry) & ~(load<u64>(record + s) | load<u64>(record + d));
      store<u64>(to, alive);
      store<u32>(to, record, RECORD_FIELD);
      to = select<usize>(to + ENTRY_BYTES, to, alive !== 0);
    }
    return ((to - this.lists) / ENTRY_BYTES) as i32;
  }

  enqueue(start: i32, end: i32, sumField: i32, differenceField: i32, offset: i32): void {
    const stop = this.lists + (end as usize) * ENTRY_BYTES;
    const s = (sumField as usize) << 2,
      d = (differenceField as usize) << 2;
    let to = this.queue + (this.queued as usize) * ENTRY_BYTES;
    for (let entry = this.lists + (start as usize) * ENTRY_BYTES; entry < stop; entry += ENTRY_BYTES) {
      const record = load<usize>(entry, RECORD_FIELD);
      const alive = load<u64>(entry) & ~(load<u64>(record + s) | load<u64>(record + d));
      store<u64>(to, alive);
      store<u32>(to, record, RECORD_FIELD);
      store<u32>(to, offset, OFFSET_FIELD);
      to = select<usize>(to + ENTRY_BYTES, to, alive !== 0);
    }
    this.queued = ((to - this.queue) / ENTRY_BYTES) as i32;
  }

  tally(table: Int32Array): void {
    const cells = table.dataStart;
    const stop = this.queue + (this.queued as usize) * ENTRY_BYTES;
    let to = this.queue;
    for (let entry = to; entry < stop; entry += ENTRY_BYTES) {
      const word = load<u64>(entry);
      const record = load<usize>(entry, RECORD_FIELD);
      const offset = load<usize>(entry, OFFSET_FIELD);
      const cell = cells + ((offset + load<usize>(record + ((ctz(word) as usize) << 2))) << 2);
      store<u32>(cell, load<u32>(cell) + 1);
      const rest = word & (word - 1);
      store<u64>(to, rest);
      store<u32>(to, record, RECORD_FIELD);
      store<u32>(to, offset, OFFSET_FIELD);
      to = select<usize>(to + ENTRY_BYTES, to, rest !== 0);
    }
    this.queued = ((to - this.queue) / ENTRY_BYTES) as i32;
  }

  look(table: Int32Array): f64 {
    const cells = table.dataStart;
    const stop = this.queue + (this.queued as usize) * ENTRY_BYTES;
    let to = this.queue;
    let sum: u64 = 0;
    for (let entry = to; entry < stop; entry += ENTRY_BYTES) {
      const word = load<u64>(entry);
      const record = load<usize>(entry, RECORD_FIELD);
      const offset = load<usize>(entry, OFFSET_FIELD);
      sum += load<u32>(cells + ((offset + load<usize>(record + ((ctz(word) as usize) << 2))) << 2));
      const rest = word & (word - 1);
      store<u64>(to, rest);
      store<u32>(to, record, RECORD_FIELD);
      store<u32>(to, offset, OFFSET_FIELD);
      to = select<usize>(to + ENTRY_BYTES, to, rest !== 0);
    }
    this.queued = ((to - this.queue) / ENTRY_BYTES) as i32;
    return sum as f64;
  }

  weigh(
    table: Int32Array,
    cell: i32,
    weights: Int32Array,
    first: i32,
    length: i32,
    cap: i32,
    factor: i32,
  ): void {
    let at = table.dataStart + ((cell as usize) << 2);
    let weight = weights.dataStart + ((first as usize) << 2);
    const end = at + ((length as usize) << 2);
    const caps = i32x4.splat(cap),
      factors = i32x4.splat(factor);
    for (; at + 16 <= end; at += 16, weight += 16) {
      v128.store(at, i32x4.mul(v128.load(at), i16x8.mul(i32x4.min_u(v128.load(weight), caps), factors)));
    }
    for (; at < end; at += 4, weight += 4)
      store<i32>(at, load<i32>(at) * min(load<i32>(weight), cap) * factor);
  }
}
