/** Of 128 placements, those that are alive and have no queen on either diagonal. The arguments are addresses. */
export function survivors(alive: usize, onSum: usize, onDifference: usize): v128 {
  return v128.andnot(v128.load(alive), v128.or(v128.load(onSum), v128.load(onDifference)));
}
