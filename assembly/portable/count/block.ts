// A block as the kernels hold it. src/counting/block.ts says what it means.

export class Halves {
  constructor(
    public halves: Int32Array,
    public weights: Int32Array,
  ) {}

  /** Both arguments are numbers within the block. */
  weight(evenRows: i32, half: i32): i32 {
    return this.weights[evenRows * this.halves.length + half];
  }
}

export class Block {
  constructor(
    public open: Int32Array,
    public evenRows: Int32Array,
    public oddRows: Halves,
    public evenColumns: Halves,
    public oddColumns: Halves,
  ) {}

  columns(parity: i32): Halves {
    return parity === 0 ? this.evenColumns : this.oddColumns;
  }
}
