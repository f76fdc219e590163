import { Task } from './task';

function uninitialised(length: i32): Int32Array {
  if (ASC_TARGET) return Int32Array.wrap(changetype<ArrayBuffer>(__new(4 * length, idof<ArrayBuffer>())));
  return new Int32Array(length);
}

const INTS_PER_BUDGET = 4;

/** An array that may be too large to clear without a pause. Running the task clears it. */
export class Scratch extends Task {
  ints: Int32Array;
  private cleared: i32 = 0;

  constructor(length: i32) {
    super();
    this.ints = uninitialised(length);
  }

  start(_oddRows: i32): void {
    this.cleared = 0;
  }

  run(budget: i32): i32 {
    const length = Math.min(this.ints.length - this.cleared, INTS_PER_BUDGET * budget) as i32;
    this.ints.fill(0, this.cleared, this.cleared + length);
    this.cleared += length;
    return budget - ((length / INTS_PER_BUDGET) | 0);
  }
}
