import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { CHECKOUT, installedProject } from '../support/installed.ts';
import { ALL } from '../support/known.ts';

/** Every wasm module starts with these bytes, here as the build writes them. */
const WASM_START = '[0,97,115,109,';

function runIn(cwd: string, program: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, encoding: 'utf8' });
  return { status, output: (stdout + stderr).trim() };
}

describe.each([
  ['the tarball', undefined],
  ['the last commit, through git', `git+${pathToFileURL(CHECKOUT)}`],
])('installed from %s', (_, source) => {
  const project = installedProject(source);
  const node = (...args: string[]) => runIn(project.path(), process.execPath, ...args);
  const nqueens = (...args: string[]) =>
    runIn(project.path(), project.path('node_modules/.bin/nqueens'), ...args);

  test.each([
    ['module', `import * as q from 'nqueens-wasm'`],
    ['commonjs', `const q = require('nqueens-wasm')`],
  ])('the library runs on wasm and threads in a %s', (type, load) => {
    const use = `q.countAsync(16).then((total) => console.log(q.activeBackend(), q.solve(4), total))`;
    expect(node(`--input-type=${type}`, '--eval', `${load}; ${use}`)).toEqual({
      status: 0,
      output: `wasm [ 1, 3, 0, 2 ] ${ALL[16]}n`,
    });
  });

  test('the command counts, with a checkpoint', () => {
    expect(nqueens('count', '16', '--checkpoint', 'run.txt')).toEqual({ status: 0, output: `${ALL[16]}` });
  });

  test('the queue says which packages it lacks', () => {
    expect(nqueens('queue', 'status', '--redis', 'unused')).toEqual({
      status: 2,
      output: expect.stringContaining('npm install bullmq ioredis'),
    });
  });

  test('the types are right for a strict project with no other types', () => {
    const code = `import { countAsync, solve } from 'nqueens-wasm';
      export const total: bigint = await countAsync(8, { threads: 2 });
      // @ts-expect-error: there may be no solution
      export const board: number[] = solve(8);`;
    writeFileSync(project.path('use.ts'), code);
    const tsc = join(CHECKOUT, 'node_modules/typescript/bin/tsc');
    expect(node(tsc, '--noEmit', '--strict', '--module', 'nodenext', 'use.ts')).toEqual({
      status: 0,
      output: '',
    });
  });
});

describe('a browser bundle', () => {
  const project = installedProject();

  async function bundleOf(names: string, conditions: string[] = []): Promise<string> {
    const { outputFiles } = await build({
      stdin: { contents: `export ${names} from 'nqueens-wasm'`, resolveDir: project.path() },
      bundle: true,
      format: 'esm',
      minify: true,
      write: false,
      conditions,
      external: ['*.wasm'],
    });
    return outputFiles[0].text;
  }

  test('needs no other package and nothing of Node', () => {
    const entry = readFileSync(project.path('node_modules/nqueens-wasm/dist/index.js'), 'utf8');
    expect(entry).not.toMatch(/^import |["']node:/m);
  });

  test('of the synchronous calls has the wasm once, and no worker', async () => {
    const code = await bundleOf('{ solve, solutions, count }');
    expect(code.split(WASM_START)).toHaveLength(2);
    expect(code).not.toContain('postMessage');
    expect(gzipSync(code).length).toBeLessThanOrEqual(30_000);
  });

  test('of isSolution has no wasm', async () => {
    expect(await bundleOf('{ isSolution }')).not.toContain(WASM_START);
  });

  test('for workerd imports the wasm as a file', async () => {
    const code = await bundleOf('{ count }', ['workerd']);
    expect(code).toContain('kernel.wasm');
    expect(code).not.toContain(WASM_START);
  });
});
