import { CompleteSearch } from '../portable/complete-search';
import {
  DEAD_END,
  deadLane,
  deadLine,
  LINES_PER_GROUP,
  laneAt,
  NONE_FORCED,
  narrow,
  setLane,
  tightestLine,
} from './lanes';
import { Square, Squares } from './squares';

/**
 * The complete search for tight problems. It plays every forced queen, and then branches on the line with
 * the fewest open squares, favouring the lines that have failed most. See lanes.ts for the state.
 */
export class LaneSearch<Lane> extends CompleteSearch {
  private squares: Squares;
  private ordered: boolean;
  /** Rounded up to whole groups, with lines that need no queen. */
  private lines: i32;
  private laneBytes: usize;
  /** A stack of sets of lanes: the alternatives that are still to be searched. */
  private bottom: usize;
  private top: usize;
  /** For each line, 1 / (1 + the dead ends there). */
  private weights: StaticArray<f32>;

  /** `ordered` lists in the order of the rows and columns. */
  constructor(squares: Squares, ordered: boolean) {
    super(squares.counts.length >> 1);
    const counts = squares.counts;
    const lines = (counts.length + LINES_PER_GROUP - 1) & -LINES_PER_GROUP;
    this.squares = squares;
    this.weights = new StaticArray<f32>(lines);
    this.ordered = ordered;
    this.lines = lines;
    this.laneBytes = (lines as usize) * sizeof<Lane>();
    this.bottom = this.top = heap.alloc(((this.ending.length + 1) as usize) * this.laneBytes);
    for (let line = 0; line < lines; line++) {
      setLane<Lane>(this.top, line, line < counts.length ? deadLane<Lane>() | ((1 << counts[line]) - 1) : 0);
      this.weights[line] = 1;
    }
  }

  /** Follows the top alternative down to a dead end or a solution. */
  protected step(): i32 {
    let from = this.top;
    let spared = from;
    let lanes = from;
    let choice: Square | null = null;
    let queens = 0;
    for (; ; queens++) {
      let line = narrow<Lane>(from, spared, lanes, this.lines);
      // The alternative to a choice is that the square stays empty.
      if (choice !== null) this.close(choice, from);
      from = lanes;
      if (line === DEAD_END) {
        this.blame(deadLine<Lane>(lanes, this.lines));
        break;
      }
      if (line === NONE_FORCED) {
        line = this.chooseLine(lanes);
        if (laneAt<Lane>(lanes, line) >= 0) {
          this.writeEnding();
          break;
        }
        lanes += this.laneBytes;
      }
      const square = this.squares.at(line, ctz(laneAt<Lane>(from, line)));
      this.ending[square.rowLine] = square.column;
      spared = square.spared || this.findSpared(square);
      choice = lanes === from ? null : square;
    }
    this.finished = lanes === this.bottom;
    this.top = lanes - this.laneBytes;
    return (queens + 1) * (this.lines >> 2);
  }

  private blame(line: i32): void {
    this.weights[line] /= 1 + this.weights[line];
  }

  /** A line that needs a queen, if any does. */
  private chooseLine(lanes: usize): i32 {
    if (!this.ordered) return tightestLine<Lane>(lanes, changetype<usize>(this.weights), this.lines);
    let line = 0;
    while (line < this.ending.length - 1 && laneAt<Lane>(lanes, line) >= 0) line++;
    return line;
  }

  private close(square: Square, lanes: usize): void {
    setLane<Lane>(lanes, square.rowLine, laneAt<Lane>(lanes, square.rowLine) & ~square.rowBit);
    setLane<Lane>(lanes, square.columnLine, laneAt<Lane>(lanes, square.columnLine) & ~square.columnBit);
  }

  /** Made on demand, since an easy problem puts a queen on few of its squares. */
  private findSpared(queen: Square): usize {
    const squares = this.squares;
    const spared = heap.alloc(this.laneBytes);
    memory.fill(spared, 0xff, this.laneBytes);
    for (let line = 0; line < this.ending.length; line++) {
      for (let index = 0; index < squares.counts[line]; index++) {
        const square = squares.at(line, index);
        const across = abs(square.column - queen.column);
        if (line === queen.rowLine || across === 0 || across === abs(square.row - queen.row)) {
          this.close(square, spared);
        }
      }
    }
    setLane<Lane>(spared, queen.rowLine, 0);
    setLane<Lane>(spared, queen.columnLine, 0);
    queen.spared = spared;
    return spared;
  }
}
