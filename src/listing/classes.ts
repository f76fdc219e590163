import type { Listing } from '../job.ts';
import type { Batch } from './batch.ts';
import { compareBoards, writeImages } from './images.ts';

/** What to keep of a class of solutions under rotation and reflection. */
export type Keep = 'least' | 'all';

/** How many of the eight images from `at` on equal the first, or 0 if one is less. */
function fixedIfLeast(images: Batch, at: number, n: number): number {
  let fixed = 1;
  for (let image = 1; image < 8; image++) {
    const gap = compareBoards(images, at + image * n, at, n);
    if (gap < 0) return 0;
    if (gap === 0) fixed++;
  }
  return fixed;
}

/**
 * Keeps the solutions, of 2 rows or more, that are least in their class: alone, or with their images.
 * assembly/list/class-lister.ts is its SIMD twin.
 */
export function* classesOf<Kind extends Batch>(listing: Listing<Kind>, n: number, keep: Keep): Listing<Kind> {
  for (const batch of listing) {
    const length = keep === 'all' ? 8 * batch.length : batch.length + 7 * n;
    const kept = batch instanceof Uint8Array ? new Uint8Array(length) : new Int32Array(length);
    let end = 0;
    for (let start = 0; start < batch.length; start += n) {
      writeImages(batch, start, n, kept, end);
      const fixed = fixedIfLeast(kept, end, n);
      if (fixed === 0) continue;
      // If a turn fixes the board, upside down it is nothing new. If every turn does, nor is its transpose.
      if (fixed > 1) kept.copyWithin(end + 2 * n, end + 4 * n, end + 6 * n);
      end += keep === 'all' ? (8 * n) / fixed : n;
    }
    yield kept.slice(0, end) as Kind;
  }
}
