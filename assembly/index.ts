// The wasm module's exports. Each search is an object on the heap, and its address is the handle.
export * from './completion/index';
export * from './count/index';
export * from './heap';
export * from './list/index';
