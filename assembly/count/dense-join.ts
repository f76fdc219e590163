import { Colour } from '../portable/count/colour';
import { Join } from '../portable/count/join';
import { Frame } from '../portable/count/lattice-search';
import { LaneIndex } from './lane-index';

/** A lane counts up to 8 a visit, and holds 255. */
const VISITS_PER_FLUSH = 31;

function survivors(alive: usize, sums: usize, differences: usize): v128 {
  return v128.andnot(v128.load(alive), v128.or(v128.load(sums), v128.load(differences)));
}

/**
 * A join for a colour with few queens, where so many placements survive that picking them out one by one
 * would be the main cost. It keeps whole bitsets, and tallies 16 lanes with one population count.
 */
export class DenseJoin extends Join {
  private bytes: usize = 0;
  /** For each depth, the bitset of what is alive. */
  private alive: usize = 0;
  /** For each row of the table, a byte for each lane, and how often it has been added to. */
  private counts: usize = 0;
  private visits: Uint8Array;
  private nextRow: i32 = 0;

  constructor(colour: Colour) {
    super(colour, new LaneIndex(colour));
    this.visits = new Uint8Array(colour.table.length / colour.walkedStride);
  }

  protected open(): void {
    const bytes = (4 * this.index.stride) as usize;
    this.bytes = bytes;
    this.alive = heap.alloc(bytes * (this.lattice.rows + 1));
    this.counts = heap.alloc(bytes * this.visits.length);
    memory.copy(this.alive, (this.index as LaneIndex).used.dataStart, bytes);
  }

  run(budget: i32): i32 {
    this.search(budget);
    for (; this.budget > 0 && this.nextRow < this.visits.length; this.nextRow++) {
      if (this.visits[this.nextRow] > 0) this.flush(this.nextRow);
    }
    if (this.budget > 0) this.nextRow = 0;
    return this.budget;
  }

  protected enter(frame: Frame, sum: i32, difference: i32): boolean {
    const bytes = this.bytes;
    const bitsets = this.index.bitsets.ints.dataStart;
    let sums = bitsets + 4 * this.index.onSum(sum);
    let differences = bitsets + 4 * this.index.onDifference(difference);
    let alive = this.alive + bytes * frame.start;
    let to = alive + bytes;
    const end = to;
    do {
      v128.store(to, v128.andnot(v128.load(alive, 0), v128.or(v128.load(sums, 0), v128.load(differences, 0))), 0);
      v128.store(to, v128.andnot(v128.load(alive, 16), v128.or(v128.load(sums, 16), v128.load(differences, 16))), 16);
      v128.store(to, v128.andnot(v128.load(alive, 32), v128.or(v128.load(sums, 32), v128.load(differences, 32))), 32);
      v128.store(to, v128.andnot(v128.load(alive, 48), v128.or(v128.load(sums, 48), v128.load(differences, 48))), 48);
 alive += 64; sums += 64; differences += 64; to += 64;   } while (alive < end);
    frame.below.start = frame.start + 1;
    this.budget -= (bytes >> 5) as i32;
    return true;
  }

  protected arrive(frame: Frame, sum: i32, difference: i32, columns: i32): void {
    const bytes = this.bytes;
    const row = this.lattice.columnSets.numbers[columns];
    const bitsets = this.index.bitsets.ints.dataStart;
    let sums = bitsets + 4 * this.index.onSum(sum);
    let differences = bitsets + 4 * this.index.onDifference(difference);
    let alive = this.alive + bytes * frame.start;
    let to = this.counts + bytes * row;
    if (this.visits[row] === 0) memory.fill(to, 0, bytes);
    const end = to + bytes;
    do {
      v128.store(to, i8x16.add(v128.load(to, 0), i8x16.popcnt(v128.andnot(v128.load(alive, 0), v128.or(v128.load(sums, 0), v128.load(differences, 0))))), 0);
      v128.store(to, i8x16.add(v128.load(to, 16), i8x16.popcnt(v128.andnot(v128.load(alive, 16), v128.or(v128.load(sums, 16), v128.load(differences, 16))))), 16);
      v128.store(to, i8x16.add(v128.load(to, 32), i8x16.popcnt(v128.andnot(v128.load(alive, 32), v128.or(v128.load(sums, 32), v128.load(differences, 32))))), 32);
      v128.store(to, i8x16.add(v128.load(to, 48), i8x16.popcnt(v128.andnot(v128.load(alive, 48), v128.or(v128.load(sums, 48), v128.load(differences, 48))))), 48);
 alive += 64; sums += 64; differences += 64; to += 64;   } while (to < end);
    this.budget -= (bytes >> 4) as i32;
    if (++this.visits[row] === VISITS_PER_FLUSH) this.flush(row);
  }

  /** Adds a row's lanes to their cells. */
  private flush(row: i32): void {
    const index = this.index as LaneIndex;
    const cells = this.colour.table.dataStart + 4 * row * index.cells;
    let lane = this.counts + this.bytes * row;
    let cell = cells;
    const end = cells + 4 * index.cells;
    for (; cell + 16 <= end; cell += 16, lane += 4) {
      v128.store(cell, i32x4.add(v128.load(cell), i32x4.extend_low_i16x8_u(v128.load8x8_u(lane))));
    }
    for (; cell < end; cell += 4, lane++) store<u32>(cell, load<u32>(cell) + load<u8>(lane));
    let spare = index.spareCells.dataStart;
    for (const stop = spare + index.spareCells.byteLength; spare < stop; spare += 4, lane++) {
      cell = cells + 4 * load<usize>(spare);
      store<u32>(cell, load<u32>(cell) + load<u8>(lane));
    }
    this.visits[row] = 0;
    this.budget -= (this.bytes >> 1) as i32;
  }
}
