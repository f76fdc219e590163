export { type Conflict, conflicts } from '../check/conflicts.ts';
export { isSafe, isSolution } from '../check/verdicts.ts';
export { format, type Style } from '../format/format.ts';
export { ParseError } from './errors.ts';
export { parse, parseAll } from './parse.ts';
export type { ParsedProblem, ParseOptions } from './reading.ts';
