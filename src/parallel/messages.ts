import type { Task, TaskName } from './tasks.ts';

/** To a worker: start a task or, without one, cancel the task of this id. */
export interface Request<Name extends TaskName = TaskName> {
  id: number;
  task?: Task<Name>;
}

/** From a worker: first its version, then the outcome of each task. */
export type Reply = { version: string } | { id: number; result: unknown } | { id: number; error: unknown };
