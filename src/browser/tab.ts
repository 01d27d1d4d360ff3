import delay from 'delay';
import pTimeout from 'p-timeout';
import browser from 'webextension-polyfill';
import { type NativeDialog, type Snapshot, toSnapshot } from '../page/snapshot.ts';
import { Devtools } from './devtools.ts';
import { Interrupted } from './frame.ts';
import { Frames } from './frames.ts';
import { Requests } from './requests.ts';

const ANSWER_MS = 20_000;
const READ_ATTEMPTS = 8;

export function whyOffLimits(url = ''): string | undefined {
  if (/^https:\/\/(chromewebstore\.google\.com|chrome\.google\.com\/webstore)/.test(url)) {
    return 'Chrome does not let extensions work on its Web Store. Go to another site and start again.';
  }
  if (/^(https?|file):/.test(url)) return undefined;
  return `Chrome does not let extensions work on this page${url ? ` (${url})` : ''}. Go to a website and start again.`;
}

/** One tab of a task: its documents, its requests and its native dialog. */
export class Tab {
  readonly id: number;
  readonly signal: AbortSignal;
  readonly devtools: Devtools;
  readonly frames: Frames;
  readonly requests: Requests;
  dialog?: NativeDialog;
  /** Counts navigations, downloads and windows opened: effects that no document can report. */
  events = 0;
  opensWindow = false;
  readonly #waiting = new Set<(reason: Error) => void>();

  constructor(id: number, signal: AbortSignal, onCancel: () => void) {
    this.id = id;
    this.signal = signal;
    this.devtools = new Devtools(id, signal, onCancel);
    this.frames = new Frames(id, signal, (work) => this.race(work));
    this.requests = new Requests(this.devtools);
    this.devtools.on('Page.javascriptDialogOpening', ({ type, message, defaultPrompt }) => {
      this.dialog = { type, message, suggestion: defaultPrompt };
      for (const reject of this.#waiting) reject(new Interrupted());
    });
    this.devtools.on('Page.javascriptDialogClosed', () => (this.dialog = undefined));
    this.devtools.on('Page.windowOpen', () => (this.opensWindow = true));
    for (const event of [
      'Page.frameRequestedNavigation',
      'Page.navigatedWithinDocument',
      'Page.downloadWillBegin',
    ] as const) {
      this.devtools.on(event, () => this.events++);
    }
  }

  /** Whatever waits for the page must also give way to Stop, to a native dialog and to a page that hangs. */
  race<T>(work: Promise<T>): Promise<T> {
    const { promise, resolve, reject } = Promise.withResolvers<T>();
    work.then(resolve, reject);
    if (this.dialog) reject(new Interrupted());
    this.#waiting.add(reject);
    const message = new Error('The page is not responding. If it shows a dialog, answer that and start again.');
    return pTimeout(promise, { milliseconds: ANSWER_MS, message, signal: this.signal }).finally(() =>
      this.#waiting.delete(reject),
    );
  }

  pause(ms: number): Promise<void> {
    return delay(ms, { signal: this.signal });
  }

  async snapshot(): Promise<Snapshot> {
    for (let attempt = 1; ; attempt++) {
      try {
        if (!this.dialog) return toSnapshot(await this.frames.read());
      } catch (error) {
        this.signal.throwIfAborted();
        // Injection also fails for a moment while one document replaces another.
        const passing = error instanceof Interrupted || /frame|cannot|scripted/i.test(String(error));
        if (!passing) throw error;
        if (attempt === READ_ATTEMPTS) return this.#unreadable(error);
        await this.pause(attempt * 15);
        continue;
      }
      const { url = '', title = '' } = await browser.tabs.get(this.id);
      return { url, title, entries: [], cut: false, dialog: this.dialog };
    }
  }

  /** An empty page rather than an error, so that the planner can go back or elsewhere. */
  async #unreadable(error: unknown): Promise<Snapshot> {
    const { url = '' } = await browser.tabs.get(this.id);
    const title = /error page/i.test(String(error)) ? 'This page did not load' : 'This page cannot be read';
    return { url, title, entries: [], cut: false };
  }
}
