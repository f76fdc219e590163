// The complete search for tight problems. Each free row and column is one SIMD lane:
//
//   | needs a queen | a bit for each of the line's own open squares, in order |
//     bit 31          bits 0 to 30
//
// A line numbers only the squares that were open at the start, so the size of the board does not matter.
// Placing a queen is one AND a vector, and the same pass finds the lines that are dead or forced.

import { CompleteSearch } from '../portable/complete-search';
import { Constraints } from '../portable/constraints';

const NEEDS_QUEEN = i32.MIN_VALUE;
/** A score's low bits name its line, which bounds the number of lines. */
const LINE_BITS = 511;
/** Lanes come in groups of four vectors, whose flags pack into one. */
const GROUP_BYTES: usize = 64;

const DEAD_END = -1;
const NONE_FORCED = -2;

/** An open square. Lines 0 to size - 1 are the free rows, and the next `size` are the free columns. */
class Square {
  rowLine: i32;
  columnLine: i32;
  rowBit: i32;
  columnBit: i32;
  row: i32;
  column: i32;
  /** The lanes that a queen here leaves standing, or 0 until the first queen comes. */
  spared: usize = 0;

  /** Clears this square's bits in a set of lanes. */
  close(lanes: usize): void {
    keepBits(lanes, this.rowLine, ~this.rowBit);
    keepBits(lanes, this.columnLine, ~this.columnBit);
  }
}

function keepBits(lanes: usize, line: i32, bits: i32): void {
  store<i32>(lanes + 4 * line, load<i32>(lanes + 4 * line) & bits);
}

/** All ones in the lanes that need a queen and have just one square for it. */
function forced(lanes: v128): v128 {
  return i32x4.eq(v128.and(lanes, i32x4.add(lanes, i32x4.splat(-1))), i32x4.splat(NEEDS_QUEEN));
}

function keepVector(from: usize, spared: usize, to: usize, offset: usize): v128 {
  const lanes = v128.and(v128.load(from + offset), v128.load(spared + offset));
  v128.store(to + offset, lanes);
  return lanes;
}

export class LaneSearch extends CompleteSearch {
  /** False if some line has more open squares than a lane has bits. Such a search must not run. */
  fits: boolean = false;
  private size: i32;
  private ordered: boolean;
  private laneBytes: usize;
  /** A stack of sets of lanes. Those below the top are the alternatives that are still to be searched. */
  private bottom: usize;
  private top: usize;
  /** For each line, an f32 that shrinks with every dead end there. */
  private weights: usize;
  /** For each line, its squares by bit. */
  private squares: StaticArray<Square>;
  private openSquares: Square[] = [];

  /** `positions` has the free rows and then the free columns. `ordered` lists in the order of both. */
  constructor(constraints: Constraints, positions: Int32Array, ordered: boolean) {
    super(positions.length >> 1);
    const lines = positions.length <= LINE_BITS + 1 ? positions.length : 0;
    const laneBytes = (((4 * lines) as usize) + GROUP_BYTES - 1) & ~(GROUP_BYTES - 1);
    this.squares = new StaticArray<Square>(32 * lines);
    this.size = lines >> 1;
    this.ordered = ordered;
    this.laneBytes = laneBytes;
    this.bottom = this.top = heap.alloc(((this.size + 1) as usize) * laneBytes);
    this.weights = heap.alloc(laneBytes);
    for (let line = 0; line < ((laneBytes / 4) as i32); line++) {
      store<i32>(this.top + 4 * line, line < lines ? NEEDS_QUEEN : 0);
      store<f32>(this.weights + 4 * line, 1);
    }
    this.fits = lines > 0 && this.numberSquares(constraints, positions);
  }

  private numberSquares(constraints: Constraints, positions: Int32Array): boolean {
    for (let rowLine = 0; rowLine < this.size; rowLine++) {
      for (let columnLine = this.size; columnLine < 2 * this.size; columnLine++) {
        if (!constraints.allows(positions[rowLine], positions[columnLine])) continue;
        const square = new Square();
        square.rowLine = rowLine;
        square.columnLine = columnLine;
        square.row = positions[rowLine];
        square.column = positions[columnLine];
        square.rowBit = this.enrol(square, rowLine);
        square.columnBit = this.enrol(square, columnLine);
        if (square.rowBit === NEEDS_QUEEN || square.columnBit === NEEDS_QUEEN) return false;
        this.openSquares.push(square);
      }
    }
    return true;
  }

  /** Gives a square the next bit of a line, and returns that bit. */
  private enrol(square: Square, line: i32): i32 {
    const lane = load<i32>(this.top + 4 * line);
    const index = popcnt(lane) - 1;
    this.squares[32 * line + index] = square;
    store<i32>(this.top + 4 * line, lane | (1 << index));
    return 1 << index;
  }

  /** Follows the top alternative down to a dead end or a solution. */
  protected step(): i32 {
    let lanes = this.top;
    let line = this.narrow(lanes, lanes, lanes);
    let queens = 1;
    for (; line !== DEAD_END; queens++) {
      const from = lanes;
      if (line === NONE_FORCED) {
        line = this.ordered ? this.firstLine(lanes) : this.tightestLine(lanes);
        if (load<i32>(lanes + 4 * line) >= 0) {
          this.writeEnding();
          break;
        }
        lanes += this.laneBytes;
      }
      const square = this.squares[32 * line + ctz(load<i32>(from + 4 * line))];
      this.ending[square.rowLine] = square.column;
      line = this.narrow(from, square.spared || this.findSpared(square), lanes);
      // The alternative to a choice is that the square stays empty.
      if (from !== lanes) square.close(from);
    }
    this.finished = lanes === this.bottom;
    this.top = lanes - this.laneBytes;
    return queens * (8 + (this.size >> 2));
  }

  /** Writes `from & spared` to `to`. Returns a forced line, DEAD_END or NONE_FORCED. */
  private narrow(from: usize, spared: usize, to: usize): i32 {
    const laneBytes = this.laneBytes;
    let least = i32x4.splat(0);
    let line = NONE_FORCED;
    for (let offset: usize = 0; offset < laneBytes; offset += GROUP_BYTES) {
      const a = keepVector(from, spared, to, offset);
      const b = keepVector(from, spared, to, offset + 16);
      const c = keepVector(from, spared, to, offset + 32);
      const d = keepVector(from, spared, to, offset + 48);
      least = i32x4.min_s(least, i32x4.min_s(i32x4.min_s(a, b), i32x4.min_s(c, d)));
      const flags = i8x16.bitmask(
        i8x16.narrow_i16x8_s(
          i16x8.narrow_i32x4_s(forced(a), forced(b)),
          i16x8.narrow_i32x4_s(forced(c), forced(d)),
        ),
      );
      line = select<i32>(((offset >> 2) as i32) + ctz(flags), line, flags);
    }
    if (!v128.any_true(i32x4.eq(least, i32x4.splat(NEEDS_QUEEN)))) return line;
    this.blameDeadLines(to);
    return DEAD_END;
  }

  /** A weight is 1 / (1 + failures). */
  private blameDeadLines(lanes: usize): void {
    for (let offset: usize = 0; offset < this.laneBytes; offset += 16) {
      const dead = i32x4.eq(v128.load(lanes + offset), i32x4.splat(NEEDS_QUEEN));
      const weights = v128.load(this.weights + offset);
      v128.store(
        this.weights + offset,
        f32x4.div(weights, f32x4.add(f32x4.splat(1), v128.and(weights, dead))),
      );
    }
  }

  /** The first row that needs a queen, if any does. */
  private firstLine(lanes: usize): i32 {
    let line = 0;
    while (line < this.size - 1 && load<i32>(lanes + 4 * line) >= 0) line++;
    return line;
  }

  /** Among the lines that need a queen, if any do, the one with the least weighted number of choices. */
  private tightestLine(lanes: usize): i32 {
    let best = i32x4.splat(-1);
    let lines = i32x4(0, 1, 2, 3);
    for (let offset: usize = 0; offset < this.laneBytes; offset += 16) {
      const bytes = i8x16.popcnt(v128.load(lanes + offset));
      const bits = i32x4.extadd_pairwise_i16x8_s(i16x8.extadd_pairwise_i8x16_u(bytes));
      const choices = f32x4.convert_i32x4_s(i32x4.sub(bits, i32x4.splat(2)));
      // Read as unsigned integers, positive floats keep their order, and a filled line's negative one is last.
      const scores = f32x4.mul(choices, v128.load(this.weights + offset));
      best = i32x4.min_u(best, v128.or(v128.and(scores, i32x4.splat(~LINE_BITS)), lines));
      lines = i32x4.add(lines, i32x4.splat(4));
    }
    best = i32x4.min_u(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
    best = i32x4.min_u(best, i32x4.shuffle(best, best, 1, 0, 3, 2));
    return i32x4.extract_lane(best, 0) & LINE_BITS;
  }

  /** Made on demand, since an easy problem puts a queen on few of its squares. */
  private findSpared(queen: Square): usize {
    const spared = heap.alloc(this.laneBytes);
    memory.fill(spared, 0xff, this.laneBytes);
    for (let i = 0; i < this.openSquares.length; i++) {
      const square = this.openSquares[i];
      const down = abs(square.row - queen.row);
      const across = abs(square.column - queen.column);
      if (down === 0 || across === 0 || down === across) square.close(spared);
    }
    keepBits(spared, queen.rowLine, 0);
    keepBits(spared, queen.columnLine, 0);
    queen.spared = spared;
    return spared;
  }
}
