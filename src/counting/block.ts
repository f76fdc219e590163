import type { OpenSquares } from '../open-squares.ts';

/**
 * Some of the rows, or columns, of one parity: bit i stands for line 2i or 2i + 1. In a block, a half
 * holds the lines whose queens are on light squares. docs/counting.md explains the method.
 */
export type Half = number;

/** Halves of one kind and size. Beside even rows number `i`, half number `j` has `weights[i * length + j]`. */
export interface WeightedHalves {
  halves: Int32Array;
  weights: Int32Array;
}

/**
 * A box of terms of the colour split. It asks for the sum, over every choice of the four halves, of
 *
 *     weight of oddRows * min(weight of evenColumns, weight of oddColumns) * solutions with those halves
 */
export interface Block {
  open: OpenSquares;
  evenRows: Int32Array;
  oddRows: WeightedHalves;
  evenColumns: WeightedHalves;
  oddColumns: WeightedHalves;
}

/** How much of a block a kernel sums between pauses: about half a millisecond's worth. */
export const COUNT_BUDGET = 200_000;
