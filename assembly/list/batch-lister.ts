// Backtracking without its mispredicted branches. Each depth holds a batch of partial boards, in order,
// and one straight loop turns them into the next depth's batch.
//
// A partial board is a node:
//
//   | parent | column | open squares of the last row | of the row above | ... | of the next row to fill |
//     u32      u32      u32 each, four to a vector
//
// Placing a queen is one AND a vector, and a node dies as soon as any row below has no open square.

import { Lister } from '../portable/lister';

const COLUMN_FIELD: usize = 4;
const ROWS_FIELD: usize = 8;
const NODES_PER_LEVEL: usize = 256;
const BOARDS_PER_RUN: usize = 8 * NODES_PER_LEVEL;

/**
 * For a queen in each of 32 columns, the squares that it spares 32 rows below, 31 rows below, and so on
 * up to 1. Three lanes of ones follow, for the rows at the end of a vector that are already filled.
 */
const SPARED_SHIFT: usize = 8;
const SPARED = memory.data(32 << (SPARED_SHIFT as i32), 16);
for (let column: usize = 0; column < 32; column++) {
  const queen = (1 as u64) << column;
  for (let lane: usize = 0; lane < 35; lane++) {
    const attacked = lane < 32 ? queen | (queen << (32 - lane)) | (queen >> (32 - lane)) : 0;
    store<u32>(SPARED + (column << SPARED_SHIFT) + 4 * lane, ~(attacked as u32));
  }
}

function nodeBytes(emptyRows: usize): usize {
  return ROWS_FIELD + ((4 * emptyRows + 15) & ~15);
}

/** The batch of nodes that have `emptyRows` rows left to fill. */
class Level {
  first: usize;
  end: usize = 0;
  /** The node whose children come next, and the columns that it has yet to try. */
  next: usize = 0;
  untried: u32 = 0;
  below: Level | null = null;

  constructor(
    public emptyRows: usize,
    public above: Level | null,
  ) {
    // Two spare nodes, as `expand` reads ahead.
    this.first = heap.alloc((NODES_PER_LEVEL + 2) * nodeBytes(emptyRows));
  }

  /** Starts on a new batch, which runs from `first` to `end`. */
  rewind(end: usize): void {
    this.next = this.first;
    this.end = end;
    this.untried = load<u32>(this.first + 4 * this.emptyRows, ROWS_FIELD - 4);
  }

  /** Fills `children` with the next nodes in order. Returns how many queens it tried. */
  expand(children: Level): i32 {
    const parentBytes = nodeBytes(this.emptyRows);
    const childBytes = nodeBytes(children.emptyRows);
    const nextRowOfNextParent = parentBytes + ROWS_FIELD + 4 * children.emptyRows;
    const sparedByColumn0 = SPARED + 4 * (32 - children.emptyRows);
    const full = children.first + NODES_PER_LEVEL * childBytes;
    const end = this.end;
    let parent = this.next;
    let untried = this.untried;
    let child = children.first;
    let tried = 0;
    for (; parent < end && child < full; tried++) {
      const column = ctz(untried) as usize;
      const spared = sparedByColumn0 + (column << SPARED_SHIFT);
      let least = v128.and(v128.load(parent, ROWS_FIELD), v128.load(spared));
      v128.store(child, least, ROWS_FIELD);
      for (let offset: usize = 16; offset < childBytes - ROWS_FIELD; offset += 16) {
        const rows = v128.and(v128.load(parent + offset, ROWS_FIELD), v128.load(spared + offset));
        v128.store(child + offset, rows, ROWS_FIELD);
        least = i32x4.min_u(least, rows);
      }
      store<u32>(child, parent);
      store<u32>(child, column, COLUMN_FIELD);
      // Always write, and advance only past a live child or a spent parent: a branch would be a coin toss.
      child += select<usize>(childBytes, 0, i32x4.all_true(least));
      const rest = untried & (untried - 1);
      untried = select<u32>(rest, load<u32>(parent + nextRowOfNextParent), rest);
      parent = select<usize>(parent, parent + parentBytes, rest);
    }
    this.next = parent;
    this.untried = untried;
    children.rewind(child);
    return tried;
  }
}

/** Lists boards of 1 to 32 rows in order. */
export class BatchLister extends Lister {
  private n: usize;
  private level: Level | null;

  /** `open[row]` has a bit for each column where that row's queen may stand. */
  constructor(open: Int32Array) {
    super((BOARDS_PER_RUN as i32) * open.length);
    const n = open.length;
    const root = new Level(n, null);
    for (let level = root; level.emptyRows > 1; level = level.below as Level) {
      level.below = new Level(level.emptyRows - 1, level);
    }
    memory.fill(root.first, 0xff, nodeBytes(n));
    for (let row = 0; row < n; row++) store<u32>(root.first + 4 * (n - 1 - row), open[row], ROWS_FIELD);
    root.rewind(root.first + (open.includes(0) ? 0 : nodeBytes(n)));
    this.n = n;
    this.level = root;
  }

  run(budget: i32): i32 {
    const start = this.boards.dataStart;
    const full = start + (BOARDS_PER_RUN - NODES_PER_LEVEL) * this.n;
    let board = start;
    let level = this.level;
    while (level !== null && budget > 0 && board <= full) {
      const below = level.below;
      if (level.next === level.end) {
        level = level.above;
      } else if (below === null) {
        board = this.writeBoards(level, board);
      } else {
        budget -= level.expand(below);
        level = below;
      }
    }
    this.level = level;
    this.finished = level === null;
    return (board - start) as i32;
  }

  /** A node with one empty row has one free column, so it is a solution. Returns the end of the boards. */
  private writeBoards(last: Level, board: usize): usize {
    const n = this.n;
    for (let leaf = last.next; leaf < last.end; leaf += nodeBytes(1)) {
      let square = board + n - 1;
      store<u8>(square, ctz(load<u32>(leaf, ROWS_FIELD)));
      for (let node = leaf; square > board; node = load<u32>(node)) {
        store<u8>(--square, load<u32>(node, COLUMN_FIELD));
      }
      board += n;
    }
    last.next = last.end;
    return board;
  }
}
