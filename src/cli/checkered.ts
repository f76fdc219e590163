import type { Placement } from '../check/placement.ts';
import { fileName } from '../format/files.ts';
import { type Layout, occupants } from '../format/layouts.ts';

/** Light and dark, from the 256-colour palette. */
const SHADES = [223, 137];
const BLACK = 16;
const RESET = '\x1b[0m';

/** The characters a line of the checkered board takes. */
export const checkeredWidth = (n: number): number => `${n} `.length + 3 * n;

function square(hasQueen: boolean, shade: number, coloured: boolean): string {
  const text = hasQueen ? ' ♛ ' : ' · ';
  // The dot has its square's colour: unseen, but there when the board is copied and pasted.
  return coloured ? `\x1b[48;5;${shade};38;5;${hasQueen ? BLACK : shade}m${text}` : text;
}

/** A board of `n` for a terminal, with its ranks and files named as in chess. */
export function checkered(n: number, coloured: boolean): Layout {
  const margin = `${n}`.length;
  const files = Array.from({ length: n }, (_, column) => ` ${fileName(column)}`.padEnd(3)).join('');
  const parts = (placement: Placement): string[] =>
    occupants(placement).map((line, row) => {
      const squares = line.map((occupant, column) =>
        square(occupant === 'queen', SHADES[(row + column) % 2], coloured),
      );
      return `${`${n - row}`.padStart(margin)} ${squares.join('')}${coloured ? RESET : ''}`;
    });
  return { parts, separator: '\n', close: `\n${' '.repeat(margin)} ${files}` };
}
