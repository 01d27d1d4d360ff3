import { siteOf } from '../page/site.ts';
import type { Devtools } from './devtools.ts';

interface Request {
  startedAt: number;
  loaderId: string;
  /** A page load, or a write to the page's own site. Others may be long polls or trackers, and are given up on. */
  vital: boolean;
}

const AWAITED = /^(Document|XHR|Fetch|Script)$/;
const OTHER_REQUEST_MS = 3000;
/** A write that starts later than this after an action is not taken for the action's own. */
const OWN_WRITE_MS = 1500;

/** The requests that a tab has started since an action began. */
export class Requests {
  started = false;
  lastActiveAt = 0;
  /** How the server turned down the first vital request. */
  refusal?: string;
  readonly #pending = new Map<string, Request>();
  #firstVital?: string;
  #since = 0;

  constructor(devtools: Devtools) {
    let mainFrame: string | undefined;
    devtools.on(
      'Network.requestWillBeSent',
      ({ requestId, request, type = '', documentURL, loaderId, frameId }, session) => {
        if (!AWAITED.test(type) || !request.url.startsWith('http')) return;
        const startedAt = performance.now();
        const isWrite = request.method !== 'GET' && siteOf(request.url) === siteOf(documentURL);
        const isPage = type === 'Document' && !session && (mainFrame ?? frameId) === frameId;
        const vital = isPage || (isWrite && startedAt - this.#since < OWN_WRITE_MS);
        this.#pending.set(requestId, { startedAt, loaderId, vital });
        if (vital) this.#firstVital ??= requestId;
        this.started = true;
      },
    );
    devtools.on('Network.responseReceived', ({ requestId, response }) => {
      if (requestId === this.#firstVital && response.status >= 400) {
        this.refusal = `the site answered ${response.status} ${response.statusText}`.trim();
      }
      // A stream never finishes, and a body that the page ignores may not either.
      const request = this.#pending.get(requestId);
      if (request) request.vital = false;
      if (response.status === 204 || response.mimeType === 'text/event-stream') this.#finish(requestId);
    });
    devtools.on('Network.loadingFinished', ({ requestId }) => this.#finish(requestId));
    devtools.on('Network.loadingFailed', ({ requestId, canceled, errorText }) => {
      if (requestId === this.#firstVital && !canceled && !errorText.includes('BLOCKED')) {
        this.refusal ??= `the site could not be reached (${errorText})`;
      }
      this.#finish(requestId);
    });
    devtools.on('Page.frameNavigated', ({ frame }, session) => {
      if (frame.parentId || session) return;
      mainFrame = frame.id;
      for (const [id, { loaderId }] of this.#pending) if (loaderId !== frame.loaderId) this.#finish(id);
    });
  }

  reset(): void {
    this.#pending.clear();
    this.started = false;
    this.refusal = undefined;
    this.#firstVital = undefined;
    this.#since = performance.now();
  }

  get awaited(): 'vital' | 'other' | undefined {
    const requests = [...this.#pending.values()];
    if (requests.some(({ vital }) => vital)) return 'vital';
    return requests.some(({ startedAt }) => performance.now() - startedAt < OTHER_REQUEST_MS) ? 'other' : undefined;
  }

  #finish(requestId: string): void {
    if (this.#pending.delete(requestId)) this.lastActiveAt = performance.now();
  }
}
