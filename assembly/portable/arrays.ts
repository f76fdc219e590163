export function swap(values: Int32Array, a: i32, b: i32): void {
  const value = values[a];
  values[a] = values[b];
  values[b] = value;
}

/** Clearing a huge array would touch all its pages in one go, too long to go without a pause. */
export function unclearedArray(length: i32): Int32Array {
  if (ASC_TARGET) return Int32Array.wrap(changetype<ArrayBuffer>(__new(4 * length, idof<ArrayBuffer>())));
  return new Int32Array(length);
}
