import { BlockSum, Toolkit } from '../portable/count/block-sum';
import { Colour } from '../portable/count/colour';
import { Halves } from '../portable/count/halves';
import { Join } from '../portable/count/join';
import { DenseJoin } from './dense-join';
import { SimdSparseJoin } from './simd-sparse-join';

/** With more queens than this, too few pairs of placements survive to repay keeping them all. */
const MOST_DENSE_QUEENS = 10;

class SimdToolkit extends Toolkit {
  tallyJoin(colour: Colour, queens: i32): Join {
    if (queens <= MOST_DENSE_QUEENS) return new DenseJoin(colour);
    return new SimdSparseJoin(colour, true);
  }

  lookUpJoin(colour: Colour): Join {
    return new SimdSparseJoin(colour, false);
  }

  weigh(table: Int32Array, cell: i32, weights: Int32Array, first: i32, length: i32, cap: i32, factor: i32): void {
    let at = table.dataStart + 4 * cell;
    let weight = weights.dataStart + 4 * first;
    const end = at + 4 * length;
    const caps = i32x4.splat(cap);
    const factors = i32x4.splat(factor);
    for (; at + 16 <= end; at += 16, weight += 16) {
      v128.store(at, i32x4.mul(v128.load(at), i16x8.mul(i32x4.min_u(v128.load(weight), caps), factors)));
    }
    for (; at < end; at += 4, weight += 4) store<i32>(at, load<i32>(at) * min(load<i32>(weight), cap) * factor);
  }
}

export function newHalves(halves: Int32Array, weights: Int32Array): Halves {
  return new Halves(halves, weights);
}

export function newBlockSum(open: Int32Array, evenRows: Int32Array, oddRows: Halves, evenColumns: Halves, oddColumns: Halves): BlockSum {
  return new BlockSum(new SimdToolkit(), open, evenRows, oddRows, evenColumns, oddColumns);
}

export function runBlockSum(sum: BlockSum, budget: i32): f64 {
  return sum.run(budget);
}

export function blockSumFinished(sum: BlockSum): boolean {
  return sum.finished;
}
