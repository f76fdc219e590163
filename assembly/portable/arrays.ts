export function swap(values: Int32Array, a: i32, b: i32): void {
  const value = values[a];
  values[a] = values[b];
  values[b] = value;
}
