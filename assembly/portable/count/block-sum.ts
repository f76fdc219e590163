import { bitCount } from '../bits';
import { Halves } from './halves';
import { Join } from './join';
import { Lattice } from './lattice';
import { PlacementIndex } from './placement-index';
import { Sieve } from './sieve';

enum Step {
  IndexFirst,
  IndexSecond,
  Clear,
  Tally,
  Weigh,
  Look,
  Done,
}

export class BlockSum {
  private step: Step = Step.IndexFirst;
  private choice: i32 = 0;
  private tableRow: i32 = 0;
  private table: Int32Array;
  private across: Halves;
  private down: Halves;
  private firstIndex: PlacementIndex;
  private secondIndex: PlacementIndex;
  private first: Join;
  private second: Join;

  constructor(
    open: Int32Array,
    private evenRows: Int32Array,
    private oddRows: Halves,
    evenColumns: Halves,
    oddColumns: Halves,
    private firstSieve: Sieve,
    secondSieve: Sieve,
  ) {
    const n = open.length;
    const parity = 2 * (bitCount(evenRows[0]) + bitCount(oddRows.halves[0])) <= n ? 0 : 1;
    const across = parity === 0 ? evenColumns : oddColumns;
    const down = parity === 0 ? oddColumns : evenColumns;
    const width = across.halves.length;
    const rowInts = width * evenRows.length;
    const table = new Int32Array(rowInts * down.halves.length);
    const firstIndex = new PlacementIndex(n, new Lattice(open, 0, parity, across), evenRows, width, 1);
    const secondIndex = new PlacementIndex(
      n,
      new Lattice(open, 0, 1 - parity, down),
      evenRows,
      width,
      rowInts,
    );
    const firstOuter = new Lattice(open, 1, 1 - parity, down);
    const secondOuter = new Lattice(open, 1, parity, across);
    firstOuter.columnSets.want(0, evenRows.length - 1);
    secondOuter.columnSets.want(0, evenRows.length - 1);
    this.first = new Join(n, firstOuter, firstIndex, firstSieve, table, rowInts, true);
    this.second = new Join(n, secondOuter, secondIndex, secondSieve, table, 1, false);
    this.firstIndex = firstIndex;
    this.secondIndex = secondIndex;
    this.table = table;
    this.across = across;
    this.down = down;
  }

  get finished(): boolean {
    return this.step === Step.Done;
  }

  run(budget: i32): f64 {
    this.second.sum = 0;
    while (this.step !== Step.Done) {
      budget = this.work(budget);
      if (budget <= 0) break;
      this.advance();
    }
    return this.second.sum;
  }

  private work(budget: i32): i32 {
    switch (this.step) {
      case Step.IndexFirst:
        return this.firstIndex.run(budget);
      case Step.IndexSecond:
        return this.secondIndex.run(budget);
      case Step.Tally:
        return this.first.run(budget);
      case Step.Look:
        return this.second.run(budget);
    }
    const width = this.across.halves.length;
    const choices = this.evenRows.length;
    for (; this.tableRow < this.down.halves.length && budget > 0; this.tableRow++) {
      const cell = this.tableRow * choices * width;
      if (this.step === Step.Clear) this.table.fill(0, cell, cell + choices * width);
      else
        for (let a = 0; a < choices; a++)
          this.firstSieve.weigh(
            this.table,
            cell + a * width,
            this.across.weights,
            a * width,
            width,
            this.down.weight(a, this.tableRow),
            this.oddRows.weight(a, this.choice),
          );
      budget -= 1 + ((choices * width) >> 2);
    }
    return budget;
  }

  private advance(): void {
    this.tableRow = 0;
    if (this.step === Step.IndexSecond) {
      this.first.open();
      this.second.open();
    }
    if (this.step === Step.Look && ++this.choice < this.oddRows.halves.length) this.step = Step.Clear;
    else this.step++;
    if (this.step === Step.Tally) this.first.restart(this.oddRows.halves[this.choice]);
    if (this.step === Step.Look) this.second.restart(this.oddRows.halves[this.choice]);
  }
}
