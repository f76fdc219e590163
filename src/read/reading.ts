import type { ProblemObject, Square } from '../types.ts';

/** What `parse` returns: a problem object that always has `queens`, sorted by row. */
export interface ParsedProblem extends ProblemObject {
  queens: Square[];
}

/** Options of `parse` and `parseAll`. */
export interface ParseOptions {
  /** The size of the board. Needed for queens that do not fill it, and checked against any other text. */
  n?: number;
  /** What the index of a bare list means. The default is `'row'`. */
  indexedBy?: 'row' | 'column';
  /** Whether numbers count from 0 or from 1. By default a 0 or an n among them tells. */
  base?: 0 | 1;
}

/** One board found in a text. */
export interface Reading {
  problem: ParsedProblem;
  line: number;
  /** How numbers were understood, where there was a choice. */
  interpretation?: string;
}
