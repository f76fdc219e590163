import { wasmBytes } from '../../build/wasmBytes.ts';

/** Throws where wasm or its SIMD is missing, or a content security policy forbids compiling. */
export function compileKernel(): WebAssembly.Module {
  return new WebAssembly.Module(new Uint8Array(JSON.parse(wasmBytes)));
}
