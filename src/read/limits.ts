import { ParseError } from './errors.ts';

/** Together these keep the worst text within an engine's default heap. */
export const MOST = { characters: 50_000_000, lines: 4_000_000, queens: 6_000_000 } as const;

export function checkAtMost(what: keyof typeof MOST, count: number): void {
  if (count > MOST[what])
    throw new ParseError(`the text has over ${MOST[what]} ${what}, the most that is read`);
}
