import { Table } from '../portable/count/table';

/** A table that weighs four cells at a time. */
export class SimdTable extends Table {
  protected weigh(cell: i32, first: i32, length: i32, cap: i32, factor: i32): void {
    const cells = this.cells.ints.dataStart + 4 * cell;
    const weights = this.across.weights.dataStart + 4 * first;
    const whole = length & ~3;
    for (let i = 0; i < 4 * whole; i += 16) {
      const weight = i32x4.mul(i32x4.min_s(v128.load(weights + i), i32x4.splat(cap)), i32x4.splat(factor));
      v128.store(cells + i, i32x4.mul(v128.load(cells + i), weight));
    }
    super.weigh(cell + whole, first + whole, length - whole, cap, factor);
  }
}
