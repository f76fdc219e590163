import { build } from 'esbuild';
import type { Engine } from '../../src/bench/run.ts';
import type { Timing } from '../../src/bench/task.ts';
import { launchChromium } from '../../test/support/browser.ts';

/** Nothing listens here: the browser's driver answers the request itself. */
const ADDRESS = 'http://localhost/';

/** An isolated page gets a clock of 5 µs instead of 100. */
const HEADERS = {
  'content-type': 'text/html',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'require-corp',
};

/** Runs `use` with an engine that gives each probe a fresh page, in a browser context of its own. */
export async function withChromium<Result>(use: (engine: Engine) => Promise<Result>): Promise<Result> {
  const { outputFiles } = await build({
    entryPoints: ['bench/everything/page.ts'],
    bundle: true,
    write: false,
    target: 'es2022',
    define: { ASC_TARGET: '0' },
  });
  const browser = await launchChromium();
  try {
    return await use({
      name: `Chromium ${browser.version()}`,
      async time(probe) {
        const page = await browser.newPage();
        await page.route('**', (route) => route.fulfill({ headers: HEADERS, body: '<!doctype html>' }));
        await page.goto(ADDRESS);
        await page.addScriptTag({ content: outputFiles[0].text });
        const timing = await page.evaluate<Timing>(`timeProbe(${JSON.stringify(probe)})`);
        await page.close();
        return timing;
      },
    });
  } finally {
    await browser.close();
  }
}
