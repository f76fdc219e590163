// The colour split in TypeScript, joining the lattices pair by pair.

import { lowestBit } from '../../assembly/portable/bits.ts';
import type { Block, Half } from '../counting/block.ts';
import type { Job } from '../job.ts';

export function* sumBlockInJs({ open, evenRows, oddRows, evenColumns, oddColumns }: Block): Job<bigint> {
  const n = open.length;
  const E = (n + 1) >> 1,
    O = n >> 1;
  const list = (rp: number, cp: number, rows: Half, index: Map<number, number>): number[] => {
    const out: number[] = [];
    const go = (left: number, c: number, s: number, d: number): void => {
      if (!left) {
        const i = index.get(c);
        if (i !== undefined) out.push(s, d, i);
        return;
      }
      const r = 2 * lowestBit(left) + rp;
      for (let col = cp; col < n; col += 2) {
        const sb = 1 << ((r + col) >> 1),
          db = 1 << ((r - col + n) >> 1),
          cb = 1 << (col >> 1);
        if ((open[r] >> col) & 1 && !(c & cb) && !(s & sb) && !(d & db))
          go(left & (left - 1), c | cb, s | sb, d | db);
      }
    };
    go(rows, 0, 0, 0);
    return out;
  };
  const idx = (h: Half[], flip: number) => new Map(h.map((x, i) => [x ^ flip, i]));
  const FE = (1 << E) - 1,
    FO = (1 << O) - 1,
    nB = evenColumns.halves.length,
    nD = oddColumns.halves.length;
  let total = 0n;
  for (const [a, A] of evenRows.entries()) {
    const ee = list(0, 0, A, idx(evenColumns.halves, 0)),
      eo = list(0, 1, A ^ FE, idx(oddColumns.halves, FO));
    for (const [c, C] of oddRows.halves.entries()) {
      const w = oddRows.weights[a * oddRows.halves.length + c];
      if (!w) continue;
      const oo = list(1, 1, C, idx(oddColumns.halves, 0)),
        oe = list(1, 0, C ^ FO, idx(evenColumns.halves, FE));
      const t = new Int32Array(nB * nD);
      for (let i = 0; i < ee.length; i += 3)
        for (let j = 0; j < oo.length; j += 3)
          if (!((ee[i] & oo[j]) | (ee[i + 1] & oo[j + 1])))
            t[ee[i + 2] * nD + oo[j + 2]] += Math.min(
              evenColumns.weights[a * nB + ee[i + 2]],
              oddColumns.weights[a * nD + oo[j + 2]],
            );
      let s = 0;
      for (let i = 0; i < oe.length; i += 3)
        for (let j = 0; j < eo.length; j += 3)
          if (!((oe[i] & eo[j]) | (oe[i + 1] & eo[j + 1]))) s += t[oe[i + 2] * nD + eo[j + 2]];
      total += BigInt(s * w);
      yield;
    }
  }
  return total;
}
