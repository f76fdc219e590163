import { afterEach, expect, test, vi } from 'vitest';

function forbidden() {
  throw new Error('refused by the content security policy');
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

test('wasm is the default where it runs', async () => {
  const { activeBackend } = await import('../src/index.ts');
  expect(activeBackend()).toBe('wasm');
});

test.each([
  ['missing', undefined],
  ['forbidden', { Module: forbidden }],
])('where wasm is %s, TypeScript takes over unless wasm is demanded', async (_, stub) => {
  const { activeBackend, count, solve } = await import('../src/index.ts');
  vi.stubGlobal('WebAssembly', stub);
  expect(activeBackend()).toBe('js');
  expect(solve(4)).toEqual([1, 3, 0, 2]);
  expect(count(12)).toBe(14200n);
  expect(() => count(8, { backend: 'wasm' })).toThrow(/wasm backend cannot run here/);
});
