import { swap } from './arrays';
import { Constraints } from './constraints';
import { Random } from './random';

/** How many unused columns a row tries before it looks at the used ones. */
const UNUSED_TRIES = 48;

/**
 * Finds a random solution of a loose problem in about linear time, after Sosič and Gu. It proves nothing:
 * where there is no solution it never finishes.
 *
 * Slot i pairs `rows[i]` with `columns[i]`. The slots below `placed` hold queens that leave each other in
 * peace, and the row in slot `placed` is the one that is looking for a square.
 */
export class LocalSearch {
  rows: Int32Array;
  columns: Int32Array;
  private given: Constraints;
  /** The given constraints and the diagonals of the placed queens. */
  private current: Constraints;
  private random: Random;
  private dealt: i32 = 0;
  private placed: i32 = 0;
  /** The slot of the unused column that was tried last. */
  private cursor: i32 = 0;
  /** How many squares the waiting row has tried. */
  private misses: i32 = 0;

  /** `rows` and `columns` are room for as many numbers as there are free rows, at least one. */
  constructor(given: Constraints, rows: Int32Array, columns: Int32Array, seed: i32) {
    this.rows = rows;
    this.columns = columns;
    this.given = given;
    this.current = given.copy();
    this.random = new Random(seed);
  }

  /** Tries about `budget` more squares. Returns whether every row has its queen. */
  run(budget: i32): boolean {
    const size = this.rows.length;
    if (this.dealt < size) budget -= this.deal(budget);
    while (budget > 0 && this.placed < size) {
      if (this.misses === 0) budget -= this.tryUnusedColumns();
      else if (this.misses <= size) budget -= this.tryAnyColumn();
      else budget -= this.force();
    }
    return this.placed === size;
  }

  /** Lists more of the free rows, in order, and of the free columns, shuffled. Returns how many. */
  private deal(budget: i32): i32 {
    const given = this.given;
    const rows = this.rows;
    const columns = this.columns;
    const start = this.dealt;
    const end = budget < rows.length - start ? start + budget : rows.length;
    let row = start === 0 ? 0 : rows[start - 1] + 1;
    let column = this.cursor;
    for (let slot = start; slot < end; slot++) {
      while (given.takenBit(row)) row++;
      while (given.takenBit(given.columnLine(column))) column++;
      const other = this.random.below(slot + 1);
      rows[slot] = row++;
      columns[slot] = columns[other];
      columns[other] = column++;
    }
    this.cursor = column;
    this.dealt = end;
    return end - start;
  }

  /** The columns are shuffled, so going round them is as good as drawing lots, and spares the cache. */
  private tryUnusedColumns(): i32 {
    const columns = this.columns;
    const placed = this.placed;
    const row = this.rows[placed];
    const tries = columns.length - placed < UNUSED_TRIES ? columns.length - placed : UNUSED_TRIES;
    let slot = this.cursor;
    for (let tried = 1; tried <= tries; tried++) {
      if (++slot >= columns.length || slot < placed) slot = placed;
      if (this.current.allows(row, columns[slot])) {
        this.cursor = slot;
        this.place(slot);
        return tried;
      }
    }
    this.cursor = slot;
    this.misses = 1;
    return tries;
  }

  /** Tries a random column. If a queen has it and is all that stands in the way, that queen must move. */
  private tryAnyColumn(): i32 {
    const slot = this.random.below(this.rows.length);
    this.misses++;
    if (this.current.allows(this.rows[this.placed], this.columns[slot]))
      this.seize(this.columns[slot], slot, slot);
    return 2;
  }

  /** The way out of a dead end: takes any square that the problem allows, whoever must move for it. */
  private force(): i32 {
    const size = this.rows.length;
    const row = this.rows[this.placed];
    this.misses = 1;
    for (let tried = 0; tried < size; tried++) {
      const column = this.columns[this.random.below(size)];
      if (this.given.allows(row, column)) {
        this.seize(column, 0, size - 1);
        break;
      }
    }
    return size;
  }

  /** Puts the waiting row's queen in `column`. That column and all attackers are in slots `first` to `last`. */
  private seize(column: i32, first: i32, last: i32): void {
    const rows = this.rows;
    const columns = this.columns;
    const waiting = this.placed;
    const row = rows[waiting];
    let columnSlot = 0;
    for (let slot = last; slot >= first; slot--) {
      const across = columns[slot] - column;
      const down = rows[slot] - row;
      if (across === 0) columnSlot = slot;
      if (slot >= waiting || (across !== 0 && across !== down && across !== -down)) continue;
      this.current.toggleDiagonals(rows[slot], columns[slot]);
      swap(rows, slot, --this.placed);
      swap(columns, slot, this.placed);
      if (across === 0) columnSlot = this.placed;
    }
    swap(rows, this.placed, waiting);
    this.place(columnSlot);
  }

  /** Puts the waiting row's queen in the unused column in `slot`. */
  private place(slot: i32): void {
    const placed = this.placed++;
    swap(this.columns, placed, slot);
    this.current.toggleDiagonals(this.rows[placed], this.columns[placed]);
    this.misses = 0;
  }
}
