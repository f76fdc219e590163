const linesOf = (n, evenHalf, oddHalf, colour) =>
  [...Array(n).keys()].filter((line) => (((line % 2 ? oddHalf : evenHalf) >> (line >> 1)) & 1) !== colour);

/** The ways to put queens of one colour (0 for light) on exactly these rows and columns. */
function placements(n, rows, columns, colour) {
  const taken = new Uint8Array(5 * n);
  const place = (depth) => {
    if (depth === rows.length) return 1;
    const row = rows[depth];
    let found = 0;
    for (const column of columns) {
      const sum = n + row + column;
      const difference = 4 * n + row - column;
      if ((row + column) % 2 !== colour || taken[column] || taken[sum] || taken[difference]) continue;
      taken[column] = taken[sum] = taken[difference] = 1;
      found += place(depth + 1);
      taken[column] = taken[sum] = taken[difference] = 0;
    }
    return found;
  };
  return BigInt(place(0));
}

/** A block of an empty board, term by term as docs/counting.md defines it. It shares no code with the kernels. */
export function plainBlockSum({ open, evenRows, oddRows, evenColumns, oddColumns }) {
  const n = open.length;
  let sum = 0n;
  evenRows.forEach((a, i) => {
    const weighted = ({ halves, weights }) =>
      [...halves].map((half, j) => [half, weights[i * halves.length + j]]);
    for (const [c, rowWeight] of weighted(oddRows)) {
      for (const [b, evenWeight] of weighted(evenColumns)) {
        for (const [d, oddWeight] of weighted(oddColumns)) {
          const [light, dark] = [0, 1].map((colour) =>
            placements(n, linesOf(n, a, c, colour), linesOf(n, b, d, colour), colour),
          );
          sum += BigInt(rowWeight * Math.min(evenWeight, oddWeight)) * light * dark;
        }
      }
    }
  });
  return sum;
}
