// The heap is a bump allocator and holds all of a search's state. The host can therefore set a paused
// search aside by copying the bytes from heapStart() to heapEnd(): see src/kernel/arena.ts.

export function heapStart(): usize {
  return __heap_base;
}

export function heapEnd(): usize {
  return heap.alloc(0);
}

export function clearHeap(): void {
  heap.reset();
}

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

export function newInt32Array(length: i32): Int32Array {
  return new Int32Array(length);
}

/** Where the elements of a typed array begin. */
export function dataOf(array: ArrayBufferView): usize {
  return array.dataStart;
}
