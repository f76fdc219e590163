import { unclearedArray } from '../arrays';
import { Colour } from './colour';
import { centreFirst } from './lattice-search';
import { PlacementIndex } from './placement-index';

/** This many central diagonals of each direction decide a placement's position. */
const KEY_DIAGONALS = 6;
const KEY_MASK = (1 << KEY_DIAGONALS) - 1;

/** An index sorted by the central diagonals, so that a queen on one of them kills whole words at once. */
export class SortedIndex extends PlacementIndex {
  /** For each position, the placement's share of the address of a table cell. */
  offsets: Int32Array = new Int32Array(0);
  private buckets: Int32Array = new Int32Array(1 << (2 * KEY_DIAGONALS));
  /** The central diagonals of one direction, the most central highest, in every other bit. */
  private halfKeys: Int32Array = new Int32Array(1 << KEY_DIAGONALS);
  private keyShift: i32;

  constructor(colour: Colour) {
    super(colour);
    this.keyShift = this.n > KEY_DIAGONALS ? (this.n - KEY_DIAGONALS) >> 1 : 0;
    for (let diagonals = 0; diagonals <= KEY_MASK; diagonals++) {
      for (let turn = 0; turn < KEY_DIAGONALS; turn++) {
        const taken = (diagonals >> centreFirst(turn, KEY_DIAGONALS)) & 1;
        this.halfKeys[diagonals] = (this.halfKeys[diagonals] << 2) | taken;
      }
    }
  }

  protected count(_offset: i32, sums: i32, differences: i32): void {
    this.buckets[this.key(sums, differences)]++;
  }

  protected layOut(): i32 {
    let size = 0;
    for (let i = 0; i < this.buckets.length; i++) {
      // In Gray code order, neighbouring buckets differ by one diagonal only.
      const key = i ^ (i >> 1);
      const count = this.buckets[key];
      this.buckets[key] = size;
      size += count;
    }
    this.offsets = unclearedArray(size);
    return size;
  }

  protected assign(offset: i32, sums: i32, differences: i32): i32 {
    const position = this.buckets[this.key(sums, differences)]++;
    this.offsets[position] = offset;
    return position;
  }

  private key(sums: i32, differences: i32): i32 {
    const shift = this.keyShift;
    return (
      (this.halfKeys[(sums >> shift) & KEY_MASK] << 1) | this.halfKeys[(differences >> shift) & KEY_MASK]
    );
  }
}
