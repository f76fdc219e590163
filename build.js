import { chmod, copyFile, readFile, rm, writeFile } from 'node:fs/promises';
import asc from 'assemblyscript/asc';
import { build } from 'esbuild';

/** Writes a text where the TypeScript source can import it. */
function embed(name, text) {
  return writeFile(`build/${name}.ts`, `export const ${name}: string = ${JSON.stringify(text)};\n`);
}

function bundle(options) {
  // ASC_TARGET tells the portable kernels that they run as JavaScript.
  return build({ bundle: true, format: 'esm', target: 'es2022', define: { ASC_TARGET: '0' }, ...options });
}

/** Cloudflare's workerd refuses to compile bytes, but hands over an imported .wasm file compiled. */
const importedKernel = {
  name: 'imported-kernel',
  setup({ onLoad }) {
    onLoad({ filter: /kernel[/\\]compile\.ts$/ }, () => ({
      contents: `import kernel from './kernel.wasm'; export const compileKernel = () => kernel;`,
    }));
  },
};

await rm('dist', { recursive: true, force: true });

const { error } = await asc.main([], { stderr: process.stderr });
if (error) throw error;
// As JSON the bytes compress better than as base64, and one native call decodes them on every engine.
const wasmBytes = JSON.stringify([...(await readFile('build/kernel.wasm'))]);
await embed('wasmBytes', wasmBytes);

// The worker ships twice: as a file, and as a string in the library, which needs no help from a bundler.
await bundle({ entryPoints: ['src/parallel/worker.ts'], outdir: 'dist', format: 'iife', minify: true });
// That string leaves a gap for the wasm, which the library has already.
const [workerStart, workerEnd] = (await readFile('dist/worker.js', 'utf8')).split(wasmBytes);
await embed('workerStart', workerStart);
await embed('workerEnd', workerEnd);

const nodeProgram = { platform: 'node', packages: 'external', splitting: true };
await Promise.all([
  // Minified, it imports a fifth faster. The line limit keeps Node from quoting it whole above an error.
  bundle({ entryPoints: ['src/index.ts'], outdir: 'dist', minify: true, lineLimit: 200, sourcemap: true }),
  bundle({
    entryPoints: { workerd: 'src/index.ts' },
    outdir: 'dist',
    plugins: [importedKernel],
    external: ['*.wasm'],
  }),
  copyFile('build/kernel.wasm', 'dist/kernel.wasm'),
  bundle({ entryPoints: ['src/cli/main.ts'], outdir: 'dist/cli', ...nodeProgram }),
  bundle({ entryPoints: ['bench/*.ts'], outdir: 'build/bench', ...nodeProgram }),
  bundle({
    entryPoints: ['src/playground/index.*'],
    outdir: 'dist/playground',
    loader: { '.html': 'copy' },
    minify: true,
  }),
]);
await chmod('dist/cli/main.js', 0o755);
