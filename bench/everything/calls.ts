import type { Task } from '../../src/bench/task.ts';
import { TASKS } from '../../src/bench/tasks.ts';
import { PLAIN_CALLS } from './plain-calls.ts';
import { SEARCHES } from './searches.ts';

/** Every public call. These run in Node and in a page alike. */
export const CALLS: Task[] = [...TASKS, ...SEARCHES, ...PLAIN_CALLS];
