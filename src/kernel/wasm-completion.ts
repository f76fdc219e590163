import type { Constraints } from '../../assembly/portable/constraints.ts';
import type { Listing } from '../job.ts';
import { type Address, Arena } from './arena.ts';
import { type LocalRun, SEARCH_BUDGET } from './kernel.ts';

/** The exports of assembly/completion/index.ts. */
interface CompletionExports {
  newConstraints(n: number, taken: Address, blocked: Address): Address;
  newCompleteSearch(constraints: Address, positions: Address, ordered: boolean): Address;
  runCompleteSearch(search: Address, budget: number): number;
  foundEndings(search: Address): Address;
  completeSearchFinished(search: Address): number;
  newLocalSearch(constraints: Address, freeRows: number, seed: number): Address;
  runLocalSearch(search: Address, budget: number): number;
  placedRows(search: Address): Address;
  placedColumns(search: Address): Address;
}

function copyConstraints(arena: Arena<CompletionExports>, { n, taken, blocked }: Constraints): Address {
  return arena.wasm.newConstraints(n, arena.copyIn(taken), arena.copyIn(blocked));
}

export function* completeInWasm(
  module: WebAssembly.Module,
  constraints: Constraints,
  positions: Int32Array,
  ordered: boolean,
): Listing<Int32Array> {
  const arena = new Arena<CompletionExports>(module);
  try {
    const search = arena.wasm.newCompleteSearch(
      copyConstraints(arena, constraints),
      arena.copyIn(positions),
      ordered,
    );
    const endings = arena.wasm.foundEndings(search);
    while (!arena.wasm.completeSearchFinished(search)) {
      yield arena.copyOut(Int32Array, endings, arena.wasm.runCompleteSearch(search, SEARCH_BUDGET));
    }
  } finally {
    arena.release();
  }
}

export function searchLocallyInWasm(
  module: WebAssembly.Module,
  constraints: Constraints,
  freeRows: number,
  seed: number,
): LocalRun {
  const arena = new Arena<CompletionExports>(module);
  const search = arena.wasm.newLocalSearch(copyConstraints(arena, constraints), freeRows, seed);
  return {
    run: (budget) => arena.wasm.runLocalSearch(search, budget) !== 0,
    get rows() {
      return arena.view(Int32Array, arena.wasm.placedRows(search), freeRows);
    },
    get columns() {
      return arena.view(Int32Array, arena.wasm.placedColumns(search), freeRows);
    },
    release: () => arena.release(),
  };
}
