import { Lister } from '../portable/lister';
import { Level, NODES_PER_LEVEL } from './level';

const BOARDS_PER_RUN = 8 * NODES_PER_LEVEL;

/** Lists boards of 1 to 32 rows in order: a depth-first search whose steps are whole batches. */
export class BatchLister extends Lister {
  private level: Level | null;

  /** `open[row]` has a bit for each column where that row's queen may stand. */
  constructor(private open: Int32Array) {
    super(BOARDS_PER_RUN * open.length);
    const root = new Level(open, 0, null);
    for (let row = 1, level = root; row < open.length; row++)
      level = level.below = new Level(open, row, level);
    root.plant();
    this.level = root;
  }

  run(budget: i32): i32 {
    const start = this.boards.dataStart;
    const full = start + (BOARDS_PER_RUN - NODES_PER_LEVEL) * this.open.length;
    let board = start;
    let level = this.level;
    while (level !== null && budget > 0 && board <= full) {
      const below = level.below;
      if (level.spent) {
        level = level.above;
      } else if (below === null) {
        board = level.writeBoards(board);
      } else {
        budget -= level.expand(below);
        level = below;
      }
    }
    this.level = level;
    this.finished = level === null;
    return (board - start) as i32;
  }
}
