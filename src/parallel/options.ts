import { activeBackend } from '../kernel/select.ts';
import { checkOptions, type Settings } from '../options.ts';
import { checkInteger, show } from '../validate.ts';
import { coreCount } from './host.ts';
import type { RunOptions } from './runner.ts';

const MOST_THREADS = 1024;

const ASYNC_KEYS = ['threads', 'signal', 'onProgress', 'workerUrl'];

/** How far a call is, in units of work. A search that is not split is one unit. */
export interface Progress {
  done: number;
  total: number;
}

/** What the asynchronous calls add to the options of their synchronous twins. */
export interface AsyncOptions {
  /** The most worker threads to use. The default is one for each core. */
  threads?: number;
  /** Aborting it makes the call reject with the signal's reason. */
  signal?: AbortSignal;
  /** Called on the calling thread as units finish, last with `done` equal to `total`. */
  onProgress?: (progress: Progress) => void;
  /** Where a copy of `nqueens-wasm/worker.js` is served, for pages that forbid workers from a Blob. */
  workerUrl?: string | URL;
}

/** An asynchronous call's options after checking. Only `settings` can be sent to a worker. */
export interface Call extends RunOptions {
  settings: Settings;
  report(done: number, total: number): void;
}

function checkKind(name: string, value: unknown, isRight: boolean, kind: string): void {
  if (value !== undefined && !isRight) throw new TypeError(`${name} must be ${kind}, got ${show(value)}`);
}

/** Checks a call's options: those in `keys`, and the asynchronous ones. */
export function checkAsyncOptions(options: AsyncOptions, keys: readonly string[]): Call {
  const settings = checkOptions(options, [...keys, ...ASYNC_KEYS]);
  const { threads = Math.min(coreCount(), MOST_THREADS), signal, onProgress, workerUrl } = options;
  checkKind('signal', signal, typeof signal?.throwIfAborted === 'function', 'an AbortSignal');
  checkKind('onProgress', onProgress, typeof onProgress === 'function', 'a function');
  checkKind(
    'workerUrl',
    workerUrl,
    typeof workerUrl === 'string' || workerUrl instanceof URL,
    'a string or a URL',
  );
  return {
    settings,
    backend: settings.backend,
    timeout: settings.timeout,
    threads: checkInteger('threads', threads, 1, MOST_THREADS),
    signal,
    workerUrl: workerUrl?.toString(),
    report: (done, total) => onProgress?.({ done, total }),
  };
}

/** Whether a call may try its luck on the calling thread. A page may lack wasm that its workers have. */
export function mayStartHere({ backend }: Call, n: number, largest: number): boolean {
  return n <= largest && (backend !== 'wasm' || activeBackend() === 'wasm');
}
