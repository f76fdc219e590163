import { Backtracker } from '../../assembly/portable/backtracker.ts';
import type { Lister } from '../../assembly/portable/lister.ts';
import type { Listing } from '../job.ts';
import { sumBlockInJs } from './js-counter.ts';
import { type Kernel, LIST_BUDGET } from './kernel.ts';

function* listWith(lister: Lister): Listing {
  while (!lister.finished) yield lister.boards.slice(0, lister.run(LIST_BUDGET));
}

export const jsKernel: Kernel = {
  name: 'js',
  list: (open) => listWith(new Backtracker(open)),
  backtrack: (open) => listWith(new Backtracker(open)),
  sumBlock: sumBlockInJs,
};
