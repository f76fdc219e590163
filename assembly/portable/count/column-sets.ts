import { lowestBit } from '../bits';
import { Halves } from './block';

/** The sets of columns that a lattice's queens may end up on. */
export class ColumnSets {
  /** For each wanted set, its number in the block. */
  numbers: Int32Array;
  /** For any set, the columns that can be added on the way to a wanted one. */
  extensions: Int32Array;

  /** `flip` is all the lattice's columns if its queens take those outside a half, and otherwise 0. */
  constructor(
    private choices: Halves,
    private flip: i32,
    columns: i32,
  ) {
    this.numbers = new Int32Array(1 << columns);
    this.extensions = new Int32Array(1 << columns);
    for (let i = 0; i < choices.halves.length; i++) this.numbers[choices.halves[i] ^ flip] = i;
  }

  /** Wants the sets that have some weight beside the even rows numbered `first` to `last`. */
  want(first: i32, last: i32): void {
    const extensions = this.extensions;
    extensions.fill(0);
    for (let i = 0; i < this.choices.halves.length; i++) {
      let weight = 0;
      for (let rows = first; rows <= last; rows++) weight += this.choices.weight(rows, i);
      if (weight > 0) this.leadTo(this.choices.halves[i] ^ this.flip);
    }
  }

  private leadTo(set: i32): void {
    for (let rest = set; rest !== 0; rest &= rest - 1) {
      const column = 1 << lowestBit(rest);
      const known = this.extensions[set ^ column];
      this.extensions[set ^ column] = known | column;
      if (known === 0) this.leadTo(set ^ column);
    }
  }
}
