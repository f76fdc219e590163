import { checkPosition } from '../check/placement.ts';
import { checkDrawable, format, isDrawn, MAX_GRID_SIZE, type Style } from '../format/format.ts';
import { LAYOUTS, type Layout, layOut } from '../format/layouts.ts';
import type { Board } from '../types.ts';
import { checkered, checkeredWidth } from './checkered.ts';

/** How the command writes boards of one size. */
export interface Printer {
  print(board: Board): string;
  /** What stands between two boards, besides the line break that ends each. */
  gap: string;
  /** The same style by rows, if it has them. */
  layout?: Layout;
}

/** Without a style: a checkered board on a terminal where it fits, else a grid, or JSON past a grid's limit. */
export function choosePrinter(n: number, chosen: Style | undefined): Printer {
  const { isTTY, columns } = process.stdout;
  if (!chosen && isTTY && n <= MAX_GRID_SIZE && checkeredWidth(n) <= (columns || 80)) {
    const layout = checkered(n, !process.env.NO_COLOR && process.env.TERM !== 'dumb');
    return { print: (board) => layOut(layout, checkPosition(board)), gap: '\n', layout };
  }
  const style = chosen ?? (n > MAX_GRID_SIZE ? 'json' : 'grid');
  if (isDrawn(style)) checkDrawable(n, style);
  return {
    print: (board) => format(board, style),
    gap: isDrawn(style) ? '\n' : '',
    layout: style === 'svg' ? undefined : LAYOUTS[style],
  };
}

/** Settles once the reader has taken the data, so a slow reader holds the search back. A failure ends the process. */
export function write(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve) => process.stdout.write(data, (error) => error || resolve()));
}
