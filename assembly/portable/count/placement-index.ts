import { lowestBit } from '../bits';
import { Lattice, LatticeSearch } from './lattice';

/** Placements to a word: as many as the backend can AND at once. */
export const WORD_BITS: i32 = ASC_TARGET ? 64 : 32;
const INTS_PER_WORD = WORD_BITS >> 5;

/** This many central diagonals of each direction decide a placement's place in the index. */
const KEY_DIAGONALS = 6;

/** Moves bit i of a byte to bit 2i. */
function spread(bits: i32): i32 {
  const nibbles = (bits | (bits << 4)) & 0x0f0f;
  const pairs = (nibbles | (nibbles << 2)) & 0x3333;
  return (pairs | (pairs << 1)) & 0x5555;
}

/**
 * Every placement of a lattice on the even rows, for each choice of those rows, as bitsets by diagonal.
 * A record describes one word of placements:
 *
 *   | each one's offset in the table | by sum, a word of those on it | by difference, likewise |
 *
 * Placements are sorted by their central diagonals, so that one queen there kills whole words.
 * The search runs twice, which makes it a counting sort: once to size the buckets, once to fill them.
 */
export class PlacementIndex extends LatticeSearch {
  size: i32 = 0;
  records: Int32Array = new Int32Array(0);
  recordInts: i32;
  private buckets: Int32Array = new Int32Array(1 << (2 * KEY_DIAGONALS));
  private keys: Int32Array = new Int32Array(1 << KEY_DIAGONALS);
  private filling: boolean = false;
  private choice: i32 = -1;

  /** A placement's offset is `choice * choiceStride + its column set's number * setStride`. */
  constructor(
    n: i32,
    lattice: Lattice,
    private evenRows: Int32Array,
    private choiceStride: i32,
    private setStride: i32,
  ) {
    super(n, lattice);
    this.recordInts = WORD_BITS + 2 * (n + 1) * INTS_PER_WORD;
    for (let window = 0; window < this.keys.length; window++) {
      let key = 0;
      for (let turn = 0; turn < KEY_DIAGONALS; turn++) {
        key = (key << 1) | ((window >> ((KEY_DIAGONALS >> 1) + (turn & 1 ? ~(turn >> 1) : turn >> 1))) & 1);
      }
      this.keys[window] = spread(key);
    }
  }

  sumField(sum: i32): i32 {
    return WORD_BITS + sum * INTS_PER_WORD;
  }

  differenceField(difference: i32): i32 {
    return this.sumField(this.n + 1 + difference);
  }

  run(budget: i32): i32 {
    if (this.choice >= 0) budget = this.search(budget);
    while (budget > 0) {
      if (this.choice === this.evenRows.length - 1) {
        if (this.filling) break;
        this.allocate();
      }
      this.choice++;
      this.lattice.columnSets.want(this.choice, this.choice);
      this.start(this.evenRows[this.choice]);
      budget = this.search(budget);
    }
    return budget;
  }

  /** Turns the buckets' sizes into their starts. In Gray code order, neighbours differ by one diagonal. */
  private allocate(): void {
    for (let i = 0; i < this.buckets.length; i++) {
      const key = i ^ (i >> 1);
      const size = this.buckets[key];
      this.buckets[key] = this.size;
      this.size += size;
    }
    this.records = new Int32Array((((this.size + WORD_BITS - 1) / WORD_BITS) | 0) * this.recordInts);
    this.filling = true;
    this.choice = -1;
  }

  protected enter(_depth: i32, _sum: i32, _difference: i32): boolean {
    return true;
  }

  protected arrive(
    _depth: i32,
    _sum: i32,
    _difference: i32,
    columns: i32,
    sums: i32,
    differences: i32,
  ): void {
    const shift = this.n > KEY_DIAGONALS ? (this.n - KEY_DIAGONALS) >> 1 : 0;
    const mask = (1 << KEY_DIAGONALS) - 1;
    const key = (this.keys[(sums >> shift) & mask] << 1) | this.keys[(differences >> shift) & mask];
    const place = this.buckets[key];
    this.buckets[key] = place + 1;
    if (!this.filling) return;

    const records = this.records;
    const record = ((place / WORD_BITS) | 0) * this.recordInts;
    const slot = place & (WORD_BITS - 1);
    records[record + slot] =
      this.choice * this.choiceStride + this.lattice.columnSets.numbers[columns] * this.setStride;
    const ints = record + (slot >> 5);
    const bit = 1 << (slot & 31);
    for (; sums !== 0; sums &= sums - 1, differences &= differences - 1) {
      records[ints + this.sumField(lowestBit(sums))] |= bit;
      records[ints + this.differenceField(lowestBit(differences))] |= bit;
    }
    this.budget -= 32;
  }
}
