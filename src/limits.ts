/** The largest board of all. An array of this many numbers still fits every engine's default heap. */
export const MAX_SIZE = 20_000_000;

/** A column in a batch is one byte. */
export const MAX_BATCH_SIZE = 256;

/** The bitmask kernels keep a row in 32 bits. */
export const MAX_MASK_SIZE = 32;

/** The colour split's narrow types are proved up to here. */
export const MAX_COUNT_SIZE = 30;
