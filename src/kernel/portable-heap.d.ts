// What assembly/portable/count/scratch.ts calls in wasm only.
declare function __new(bytes: i32, classId: i32): i32;
declare function idof<_Class>(): i32;
declare function changetype<Class>(address: i32): Class;
interface Int32ArrayConstructor {
  wrap(buffer: ArrayBuffer): Int32Array;
}
