/**
 * The text is not a board, or could be more than one. The message names the line and the cause.
 *
 * @example
 * try {
 *   parse('b2 d3');
 * } catch (error) {
 *   if (error instanceof ParseError) console.log(error.option); // 'n'
 * }
 */
export class ParseError extends Error {
  static override name = 'ParseError'; // outlasts minifying
  override name = 'ParseError';
  /** Where the trouble is, counting from 1. */
  readonly line: number | undefined;
  /** The option of `parse` that would settle an ambiguous text. */
  readonly option: 'n' | 'base' | undefined;

  constructor(cause: string, line?: number, option?: 'n' | 'base') {
    super(line === undefined ? cause : `line ${line}: ${cause}`);
    this.line = line;
    this.option = option;
  }
}

export function sizeNeeded(line: number): ParseError {
  const cause =
    'these queens do not fill a board, so its size is unknown; give the board size with the option n';
  return new ParseError(cause, line, 'n');
}
