export const BACKENDS = ['wasm', 'js'] as const;

/** Solutions for n = 0, 1, 2, ...: OEIS A000170. */
export const ALL = [
  1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
].map(BigInt);

/** The same up to symmetry: OEIS A002562. */
export const CLASSES = [1, 1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787, 9233, 45752, 285053, 1846955].map(
  BigInt,
);
