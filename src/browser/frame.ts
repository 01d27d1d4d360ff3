import { type Remote, wrap } from 'comlink';
import browser from 'webextension-polyfill';
import { type ContentApi, PORT_NAME, portEndpoint } from './content-api.ts';

/** The document went away, or a native dialog froze it, before it could answer. */
export class Interrupted extends Error {}

type Call<M extends keyof ContentApi> = Promise<Awaited<ReturnType<ContentApi[M]>>>;
export type Race = <T>(work: Promise<T>) => Promise<T>;

/** The content script of one document. */
export class Frame {
  alive = true;
  /** The frame that holds this one, and the id of the element there. */
  owner?: { frame: Frame; id: string };
  readonly #port: browser.Runtime.Port;
  readonly #api: Remote<ContentApi>;
  readonly #race: Race;
  readonly #waiting = new Set<(reason: Error) => void>();

  constructor(tabId: number, frameId: number, race: Race) {
    this.#port = browser.tabs.connect(tabId, { name: PORT_NAME, frameId });
    this.#api = wrap<ContentApi>(portEndpoint(this.#port));
    this.#race = race;
    this.#port.onDisconnect.addListener(() => {
      // Reading it marks the error as handled.
      void chrome.runtime.lastError;
      this.close();
    });
  }

  call<M extends keyof ContentApi>(method: M, ...args: Parameters<ContentApi[M]>): Call<M> {
    const { promise, resolve, reject } = Promise.withResolvers<never>();
    if (!this.alive) return Promise.reject(new Interrupted());
    this.#waiting.add(reject);
    const remote = this.#api[method] as unknown as (...args: unknown[]) => Promise<never>;
    remote(...args)
      .then(resolve, reject)
      .finally(() => this.#waiting.delete(reject));
    return this.#race(promise);
  }

  close(): void {
    this.alive = false;
    this.#port.disconnect();
    for (const reject of this.#waiting) reject(new Interrupted());
  }
}

export function unlessInterrupted(error: unknown): undefined {
  if (error instanceof Interrupted) return undefined;
  throw error;
}
