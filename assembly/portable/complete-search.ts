const NUMBERS_PER_RUN = 4096;

/** A resumable search that finds every way to fill the free rows. An ending is a column for each of them. */
export abstract class CompleteSearch {
  /** Where `run` writes its endings. */
  endings: Int32Array;
  finished: boolean = false;
  /** The ending in the making. */
  protected ending: Int32Array;
  private written: i32 = 0;
  /** Starts small, as many callers want only the first ending or two. */
  private quota: i32 = 1;

  constructor(freeRows: i32) {
    this.endings = new Int32Array(NUMBERS_PER_RUN + freeRows);
    this.ending = new Int32Array(freeRows);
  }

  /** Does about `budget` squares' worth of work. Returns how many numbers it wrote to `endings`. */
  run(budget: i32): i32 {
    this.written = 0;
    while (budget > 0 && !this.finished && this.written < this.quota) budget -= this.step();
    if (this.written >= this.quota && this.quota < NUMBERS_PER_RUN) this.quota *= 2;
    return this.written;
  }

  /** Takes the search a little further. Returns the work that it did. */
  protected abstract step(): i32;

  protected writeEnding(): void {
    const ending = this.ending;
    for (let row = 0; row < ending.length; row++) this.endings[this.written++] = ending[row];
  }
}
