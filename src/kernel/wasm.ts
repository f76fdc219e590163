import type { Listing } from '../job.ts';
import { type Address, Arena } from './arena.ts';
import { type Kernel, listBudget } from './kernel.ts';
import { completeInWasm, searchLocallyInWasm } from './wasm-completion.ts';
import { sumBlockInWasm } from './wasm-counter.ts';

/** The exports of assembly/list/index.ts. */
interface ListExports {
  newBatchLister(open: Address): Address;
  newClassLister(open: Address, withImages: boolean): Address;
  newBacktracker(open: Address): Address;
  runLister(lister: Address, budget: number): number;
  listedBoards(lister: Address): Address;
  listerFinished(lister: Address): number;
}

function* listWith(module: WebAssembly.Module, create: (arena: Arena<ListExports>) => Address): Listing {
  const arena = new Arena<ListExports>(module);
  try {
    const lister = create(arena);
    const boards = arena.wasm.listedBoards(lister);
    for (let run = 0; !arena.wasm.listerFinished(lister); run++) {
      yield arena.copyOut(Uint8Array, boards, arena.wasm.runLister(lister, listBudget(run)));
    }
  } finally {
    arena.release();
  }
}

export function wasmKernel(module: WebAssembly.Module): Kernel {
  return {
    name: 'wasm',
    list: (open) => listWith(module, (arena) => arena.wasm.newBatchLister(arena.copyIn(open))),
    listClasses: (open, keep) =>
      listWith(module, (arena) => arena.wasm.newClassLister(arena.copyIn(open), keep === 'all')),
    backtrack: (open) => listWith(module, (arena) => arena.wasm.newBacktracker(arena.copyIn(open))),
    sumBlock: (block) => sumBlockInWasm(module, block),
    complete: (...problem) => completeInWasm(module, ...problem),
    searchLocally: (...problem) => searchLocallyInWasm(module, ...problem),
  };
}
