import { Backtracker } from '../../assembly/portable/backtracker.ts';
import type { Constraints } from '../../assembly/portable/constraints.ts';
import { LaneSearch } from '../../assembly/portable/lane-search.ts';
import type { Lister } from '../../assembly/portable/lister.ts';
import { LocalSearch } from '../../assembly/portable/local-search.ts';
import { Squares } from '../../assembly/portable/squares.ts';
import { TallySearch } from '../../assembly/portable/tally-search.ts';
import type { Listing } from '../job.ts';
import { classesOf } from '../listing/classes.ts';
import { sumBlockInJs } from './js-counter.ts';
import { ScalarLanes } from './js-lanes.ts';
import { type Kernel, listBudget, SEARCH_BUDGET } from './kernel.ts';

function* listWith(lister: Lister): Listing {
  for (let run = 0; !lister.finished; run++) yield lister.boards.slice(0, lister.run(listBudget(run)));
}

function* complete(constraints: Constraints, positions: Int32Array, ordered: boolean): Listing<Int32Array> {
  const squares = Squares.of(constraints, positions);
  const search = squares
    ? new LaneSearch(squares, new ScalarLanes(positions.length), ordered)
    : new TallySearch(constraints, positions);
  while (!search.finished) yield search.endings.slice(0, search.run(SEARCH_BUDGET));
}

export const jsKernel: Kernel = {
  name: 'js',
  list: (open) => listWith(new Backtracker(open)),
  listClasses: (open, keep) => classesOf(listWith(new Backtracker(open)), open.length, keep),
  backtrack: (open) => listWith(new Backtracker(open)),
  sumBlock: sumBlockInJs,
  complete,
  searchLocally: (constraints, freeRows, seed) =>
    new LocalSearch(constraints, new Int32Array(freeRows), new Int32Array(freeRows), seed),
};
