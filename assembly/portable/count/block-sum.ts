import { bitCount } from '../bits';
import { Colour } from './colour';
import { Halves } from './halves';
import { Join } from './join';
import { Lattice } from './lattice';
import { Scratch } from './scratch';
import { Task } from './task';

/** The parts of a count that each backend writes for itself. */
export abstract class Toolkit {
  abstract tallyJoin(colour: Colour, queens: i32): Join;
  abstract lookUpJoin(colour: Colour): Join;
  /** Multiplies each cell by `factor * min(cap, its own weight)`. */
  abstract weigh(table: Int32Array, cell: i32, weights: Int32Array, first: i32, length: i32, cap: i32, factor: i32): void;
}

/** Multiplies the tallies by their weights. */
class Weighing extends Task {
  private row: i32 = 0;
  private choice: i32 = 0;

  constructor(
    private toolkit: Toolkit,
    private colour: Colour,
    private oddRows: Halves,
    private across: Halves,
    private down: Halves,
  ) {
    super();
  }

  start(oddRows: i32): void {
    this.row = 0;
    this.choice = oddRows;
  }

  run(budget: i32): i32 {
    const colour = this.colour;
    const width = colour.choiceStride;
    for (; this.row < this.down.halves.length && budget > 0; this.row++) {
      for (let evenRows = 0; evenRows < colour.evenRows.length; evenRows++) {
        const first = evenRows * width;
        const cap = this.down.weight(evenRows, this.row);
        const factor = this.oddRows.weight(evenRows, this.choice);
        this.toolkit.weigh(colour.table, this.row * colour.walkedStride + first, this.across.weights, first, width, cap, factor);
      }
      budget -= 1 + (colour.walkedStride >> 2);
    }
    return budget;
  }
}

/** The two indexes are built once. The other steps repeat for each choice of odd rows. */
const FIRST_REPEATED_STEP = 2;

/**
 * The weighted sum of a block. For each choice of odd rows, the colour with fewer queens tallies its
 * placements in a table, by even rows and column sets, and the other looks up those that it completes.
 *
 * Up to n = 30 the first colour has at most 7 queens in each lattice, so a cell is at most 7! * 7! times
 * a weight of 8, which is under 2^28. A run looks up fewer than 2^25 cells, so its sum is under 2^53.
 */
export class BlockSum {
  finished: boolean = false;
  private steps: Task[];
  private step: i32 = 0;
  private choice: i32 = 0;
  private choices: i32;
  private lookUp: Join;

  constructor(toolkit: Toolkit, open: Int32Array, evenRows: Int32Array, oddRows: Halves, evenColumns: Halves, oddColumns: Halves) {
    const n = open.length;
    const lightQueens = bitCount(evenRows[0]) + bitCount(oddRows.halves[0]);
    // The parity of the first colour's columns in the even rows: 0 for light.
    const parity = 2 * lightQueens <= n ? 0 : 1;
    const across = parity === 0 ? evenColumns : oddColumns;
    const down = parity === 0 ? oddColumns : evenColumns;
    const width = across.halves.length;
    const rowLength = width * evenRows.length;
    const table = new Scratch(rowLength * down.halves.length);

    const first = new Colour(n, new Lattice(open, 0, parity, across), evenRows, new Lattice(open, 1, 1 - parity, down), oddRows.halves, table.ints, width, 1, rowLength);
    const second = new Colour(n, new Lattice(open, 0, 1 - parity, down), evenRows, new Lattice(open, 1, parity, across), oddRows.halves, table.ints, width, rowLength, 1);
    const tally = toolkit.tallyJoin(first, parity === 0 ? lightQueens : n - lightQueens);
    const lookUp = toolkit.lookUpJoin(second);
    const weighing = new Weighing(toolkit, first, oddRows, across, down);
    this.steps = [tally.index, lookUp.index, table, tally, weighing, lookUp];
    this.choices = oddRows.halves.length;
    this.lookUp = lookUp;
  }

  /** Works for about `budget`, and returns what that adds to the sum. */
  run(budget: i32): f64 {
    this.lookUp.sum = 0;
    while (!this.finished) {
      budget = this.steps[this.step].run(budget);
      if (budget <= 0) break;
      if (++this.step === this.steps.length) {
        this.step = FIRST_REPEATED_STEP;
        this.finished = ++this.choice === this.choices;
      }
      if (!this.finished) this.steps[this.step].start(this.choice);
    }
    return this.lookUp.sum;
  }
}
