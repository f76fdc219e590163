import { Constraints } from './constraints';
import { MAX_LINES } from './lanes';

/** The most open squares that a line may have: the bits of the widest lane, less its sign. */
const MAX_PER_LINE = 31;

/** An open square. With `size` free rows, lines 0 to size - 1 are those, and the free columns follow. */
export class Square {
  row: i32 = 0;
  column: i32 = 0;
  rowLine: i32 = 0;
  columnLine: i32 = 0;
  /** Its bit in the lane of each line. */
  rowBit: i32 = 0;
  columnBit: i32 = 0;
  /** The lanes that a queen here leaves standing, or 0 until the first queen comes. */
  spared: i32 = 0;
}

/** The open squares of a tight problem, numbered along each line. */
export class Squares {
  /** How many each line has. */
  counts: Int32Array;
  /** The greatest count. */
  most: i32 = 0;
  private byLine: Square[];

  private constructor(lines: i32) {
    this.counts = new Int32Array(lines);
    this.byLine = new Array<Square>(lines * (MAX_PER_LINE + 1));
  }

  /** `positions` has the free rows and then the free columns. Null if the problem is too large for lanes. */
  static of(constraints: Constraints, positions: Int32Array): Squares | null {
    const size = positions.length >> 1;
    if (2 * size > MAX_LINES) return null;
    const squares = new Squares(2 * size);
    for (let rowLine = 0; rowLine < size; rowLine++) {
      for (let columnLine = size; columnLine < 2 * size; columnLine++) {
        if (!constraints.allows(positions[rowLine], positions[columnLine])) continue;
        const square = new Square();
        square.row = positions[rowLine];
        square.column = positions[columnLine];
        square.rowLine = rowLine;
        square.columnLine = columnLine;
        square.rowBit = squares.add(square, rowLine);
        square.columnBit = squares.add(square, columnLine);
        if (squares.most > MAX_PER_LINE) return null;
      }
    }
    return squares;
  }

  at(line: i32, index: i32): Square {
    return this.byLine[line * (MAX_PER_LINE + 1) + index];
  }

  /** Gives a square the next bit of a line, and returns that bit. */
  private add(square: Square, line: i32): i32 {
    const index = this.counts[line]++;
    this.byLine[line * (MAX_PER_LINE + 1) + index] = square;
    if (index === this.most) this.most++;
    return 1 << index;
  }
}
