export { countAsync } from './count-async.ts';
export type { AsyncOptions, Progress } from './options.ts';
export { solutionsAsync } from './solutions-async.ts';
export { solveAsync } from './solve-async.ts';
