import { unclearedArray } from '../arrays';
import { lesser } from '../bits';
import { Task } from './task';

const INTS_PER_BUDGET = 4;

/** An array that may be too large to clear without a pause. Running the task clears it. */
export class Scratch extends Task {
  ints: Int32Array;
  private cleared: i32 = 0;

  constructor(length: i32) {
    super();
    this.ints = unclearedArray(length);
  }

  start(_oddRows: i32): void {
    this.cleared = 0;
  }

  run(budget: i32): i32 {
    const length = lesser(this.ints.length - this.cleared, INTS_PER_BUDGET * budget);
    this.ints.fill(0, this.cleared, this.cleared + length);
    this.cleared += length;
    return budget - ((length / INTS_PER_BUDGET) | 0);
  }
}
