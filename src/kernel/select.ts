import type { Backend } from '../types.ts';
import { compileKernel } from './compile.ts';
import { jsKernel } from './js.ts';
import type { Kernel } from './kernel.ts';
import { wasmKernel } from './wasm.ts';

let best: Kernel | undefined;
let wasmFailure: unknown;

function bestKernel(): Kernel {
  try {
    best ??= wasmKernel(compileKernel());
  } catch (error) {
    best = jsKernel;
    wasmFailure = error;
  }
  return best;
}

export function selectKernel(backend: Backend | 'auto'): Kernel {
  const kernel = backend === 'js' ? jsKernel : bestKernel();
  if (backend === 'wasm' && kernel === jsKernel) {
    throw new Error(`the wasm backend cannot run here: ${wasmFailure}`, { cause: wasmFailure });
  }
  return kernel;
}

/**
 * What `backend: 'auto'` picks here: `'js'` where wasm is missing or forbidden.
 *
 * @example
 * activeBackend(); // 'wasm'
 */
export function activeBackend(): Backend {
  return bestKernel().name;
}
