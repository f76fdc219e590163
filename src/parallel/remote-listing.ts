import type { Settings } from '../options.ts';
import type { CheckedProblem } from '../problem.ts';
import { type Crew, forgive, pickThread } from './pool.ts';
import type { Delivery } from './tasks.ts';
import type { Thread } from './thread.ts';

let lastId = 0;

/** A listing on a worker, one delivery ahead of its reader. If the worker dies, another takes over. */
export class RemoteListing {
  readonly #id = ++lastId;
  readonly #problem: CheckedProblem;
  readonly #settings: Settings;
  readonly #crew: Crew;
  readonly #closing = new AbortController();
  #thread: Thread | undefined;
  #ahead: Promise<Delivery> | undefined;
  #columnsFetched = 0;

  constructor(problem: CheckedProblem, settings: Settings, { threads, workerUrl }: Crew) {
    this.#problem = problem;
    this.#settings = { ...settings };
    this.#crew = { threads, workerUrl };
  }

  async next(): Promise<Delivery> {
    const delivery = await (this.#ahead ?? this.#fetch());
    this.#ahead = delivery.finished ? undefined : this.#fetch();
    // A failure is for the next call to throw, and there may be none.
    this.#ahead?.catch(() => undefined);
    return delivery;
  }

  close(): void {
    this.#closing.abort('closed');
    // Only a worker that is gone fails to close, and its listing went with it.
    this.#thread?.run(['close', this.#id]).catch(() => undefined);
    this.#thread = undefined;
  }

  async #fetch(): Promise<Delivery> {
    for (let losses = 1; ; losses++) {
      try {
        const thread = this.#thread ?? (await this.#open());
        const delivery = await thread.run(['more', this.#id], this.#closing.signal);
        for (const batch of delivery.batches) this.#columnsFetched += batch.length;
        return delivery;
      } catch (error) {
        forgive(error, losses);
        this.#thread = undefined;
      }
    }
  }

  async #open(): Promise<Thread> {
    const { signal } = this.#closing;
    signal.throwIfAborted();
    const thread = pickThread(this.#crew);
    this.#thread = thread;
    // Whoever takes over must use the same backend, as unordered boards may come in another order.
    this.#settings.backend = await thread.run(
      ['open', this.#id, this.#problem, this.#settings, this.#columnsFetched],
      signal,
    );
    return thread;
  }
}
