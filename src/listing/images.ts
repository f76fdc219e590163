import type { Listing } from '../job.ts';
import type { Batch } from './batch.ts';

/** Writes the board at `start` and its seven rotations and reflections to `images`, from `at` on. */
export function writeImages(
  boards: ArrayLike<number>,
  start: number,
  n: number,
  images: Batch,
  at: number,
): void {
  const last = n - 1;
  for (let row = 0; row < n; row++) {
    const column = boards[start + row];
    images[at + row] = column;
    images[at + n + row] = last - column;
    images[at + 2 * n + last - row] = column;
    images[at + 3 * n + last - row] = last - column;
    images[at + 4 * n + column] = row;
    images[at + 5 * n + column] = last - row;
    images[at + 6 * n + last - column] = row;
    images[at + 7 * n + last - column] = last - row;
  }
}

/** Compares the boards at `a` and `b`, row by row. */
export function compareBoards(boards: Batch, a: number, b: number, n: number): number {
  let row = 0;
  while (row < n - 1 && boards[a + row] === boards[b + row]) row++;
  return boards[a + row] - boards[b + row];
}

function isLeast(images: Batch, at: number, n: number): boolean {
  for (let image = 1; image < 8; image++) if (compareBoards(images, at + image * n, at, n) < 0) return false;
  return true;
}

/** Drops the repeats among a solution's eight images. Returns how many are left. */
function keepDistinct(images: Batch, at: number, n: number): number {
  // No reflection fixes a solution, so there are repeats only if the half turn, image 3, does.
  if (compareBoards(images, at + 3 * n, at, n) !== 0) return 8;
  images.copyWithin(at + 2 * n, at + 4 * n, at + 6 * n);
  return compareBoards(images, at + 3 * n, at, n) === 0 ? 2 : 4;
}

/** Keeps the solutions, of 2 rows or more, that are least in their class: alone, or with their images. */
export function* classesOf(listing: Listing<Batch>, n: number, keep: 'least' | 'all'): Listing<Batch> {
  for (const batch of listing) {
    const length = keep === 'all' ? 8 * batch.length : batch.length + 7 * n;
    const kept = batch instanceof Uint8Array ? new Uint8Array(length) : new Int32Array(length);
    let end = 0;
    for (let start = 0; start < batch.length; start += n) {
      writeImages(batch, start, n, kept, end);
      if (isLeast(kept, end, n)) end += keep === 'all' ? n * keepDistinct(kept, end, n) : n;
    }
    yield kept.slice(0, end);
  }
}
