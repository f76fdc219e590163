import { wasmBase64 } from '../../build/wasmBase64.ts';

/** Throws where wasm or its SIMD is missing, or a content security policy forbids compiling. */
export function compileKernel(): WebAssembly.Module {
  const binary = atob(wasmBase64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new WebAssembly.Module(bytes);
}
