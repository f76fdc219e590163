import { Backtracker } from '../portable/backtracker';
import { Lister } from '../portable/lister';
import { BatchLister } from './batch-lister';
import { ClassLister } from './class-lister';

export function newBatchLister(open: Int32Array): Lister {
  return new BatchLister(open);
}

export function newClassLister(open: Int32Array, withImages: boolean): Lister {
  return new ClassLister(new BatchLister(open), open.length, withImages);
}

export function newBacktracker(open: Int32Array): Lister {
  return new Backtracker(open);
}

export function runLister(lister: Lister, budget: i32): i32 {
  return lister.run(budget);
}

export function listedBoards(lister: Lister): Uint8Array {
  return lister.boards;
}

export function listerFinished(lister: Lister): boolean {
  return lister.finished;
}
