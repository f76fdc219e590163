export { type Conflict, conflicts } from '../check/conflicts.ts';
export { isSafe, isSolution } from '../check/verdicts.ts';
export { format, type Style } from '../format/format.ts';
