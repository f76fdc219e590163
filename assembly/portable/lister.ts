/** A resumable search that lists boards, one byte a row. */
export abstract class Lister {
  /** Where `run` writes its boards. */
  boards: Uint8Array;
  finished: boolean = false;

  constructor(bytes: i32) {
    this.boards = new Uint8Array(bytes);
  }

  /** Tries about `budget` more queens, or fewer if `boards` fills up. Returns how many bytes it wrote. */
  abstract run(budget: i32): i32;
}
