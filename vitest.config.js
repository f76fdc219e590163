import { defineConfig } from 'vitest/config';

const project = (name, include, options) => ({
  define: { ASC_TARGET: '0' },
  test: { name, include: [include], ...options },
});

export default defineConfig({
  test: {
    projects: [
      project('unit', 'test/*.test.ts', { testTimeout: 60_000 }),
      project('slow', 'test/slow/*.test.ts', { testTimeout: 1_800_000 }),
      project('integration', 'test/integration/*.test.ts', {
        testTimeout: 180_000,
        hookTimeout: 300_000,
        // Packing may rebuild dist/, which the other files are using.
        fileParallelism: false,
      }),
    ],
  },
});
