/** A step of a count that can stop and go on. A unit of budget is a nanosecond or two of work. */
export abstract class Task {
  /** Gets ready to run for the block's odd rows number `oddRows`. */
  abstract start(oddRows: i32): void;

  /** Returns the budget that is left, which is positive only once the task is done. */
  abstract run(budget: i32): i32;
}
