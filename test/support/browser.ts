import { type Browser, chromium } from 'playwright-core';
import { findProgram } from './find-program.ts';

/** Starts a headless Chromium: the one that CHROMIUM names, or else the one on the PATH. */
export function launchChromium(): Promise<Browser> {
  const executablePath = findProgram(
    process.env.CHROMIUM ?? 'chromium',
    'Install it (on Debian: apt-get install chromium), or set CHROMIUM to the path of Chromium or Chrome.',
  );
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
