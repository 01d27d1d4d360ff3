import browser from 'webextension-polyfill';
import type { Attachment } from '../agent/attachment.ts';
import { type Action, type Browser, failure, type Outcome } from '../agent/browser.ts';
import { documentOf, type Entry, type Snapshot } from '../page/snapshot.ts';
import { fold, holds, quote } from '../page/words.ts';
import { explore } from './explore.ts';
import { Interrupted, unlessInterrupted } from './frame.ts';
import { listenUntil } from './listen-until.ts';
import { perform } from './perform.ts';
import { watchTab } from './settle.ts';
import { Tab, whyOffLimits } from './tab.ts';
import { refuse, StepFailure } from './verbs/hands.ts';

export interface TabOptions {
  /** How long to wait for an element to become usable, or for a click to show an effect. */
  patienceMs: number;
  files?: Attachment[];
}

const NEW_TAB_MS = 1500;
/** The event that tells of a closed tab comes just after the errors that the closing causes. */
const CLOSING_MS = 100;
/** A pop-up that closes this soon after a step has closed itself. Later, it is the user who closed it. */
const SELF_CLOSING_MS = 5000;

/** The tabs that a task is pinned to: the one where it began, and those that its steps opened or switched to. */
export class TaskTabs implements Browser {
  /** Aborts on Stop, and when the task has lost its tab. */
  readonly signal: AbortSignal;
  readonly #ending = new AbortController();
  readonly #options: TabOptions;
  /** The last is the current one. */
  #tabs: Tab[] = [];
  #acting = false;
  #actedAt = 0;
  #opened?: Tab;
  readonly #popUps = new Set<number>();

  constructor(tabId: number, stop: AbortSignal, options: TabOptions) {
    this.signal = AbortSignal.any([stop, this.#ending.signal]);
    this.#options = options;
    this.#tabs.push(this.#adopt(tabId));
    listenUntil(this.signal, browser.tabs.onCreated, ({ id, openerTabId }) => {
      if (!this.#acting || id === undefined || (openerTabId !== this.current.id && !this.current.opensWindow)) return;
      this.#opened = this.#adopt(id);
      this.#popUps.add(id);
      void this.#opened.devtools.attach().catch(() => {});
    });
    listenUntil(this.signal, browser.tabs.onRemoved, (id) => {
      const others = this.#tabs.filter((tab) => tab.id !== id);
      // A pop-up that closes itself after a step hands the task back to its opener.
      const closedItself =
        this.#acting || (this.#popUps.has(id) && performance.now() - this.#actedAt < SELF_CLOSING_MS);
      if (id === this.current.id && (others.length === 0 || !closedItself)) this.#end('The tab was closed.');
      else this.#tabs = others;
    });
  }

  get current(): Tab {
    return this.#tabs.at(-1) as Tab;
  }

  /** Takes hold of the tab, first loading `url` in it if given. Throws if there is no page there to work on. */
  async begin(url?: string): Promise<void> {
    const tab = this.current;
    const offLimits = whyOffLimits(url ?? (await browser.tabs.get(tab.id)).url);
    if (offLimits) throw new Error(offLimits);
    await tab.devtools.attach();
    const settle = await watchTab(tab);
    if (url) await browser.tabs.update(tab.id, { url });
    await settle({ expectMs: url ? NEW_TAB_MS : 0 });
    if (tab.requests.refusal?.includes('reached')) throw new Error(`${url} did not load: ${tab.requests.refusal}.`);
  }

  async close(): Promise<void> {
    this.#end('The task has ended.');
    await Promise.all(this.#tabs.map(({ devtools }) => devtools.detach()));
  }

  async snapshot(): Promise<Snapshot> {
    const tab = this.current;
    return tab.snapshot().catch(async (error) => {
      await tab.pause(CLOSING_MS);
      if (tab === this.current) throw error;
      return this.snapshot();
    });
  }

  async explore(found: (page: Snapshot) => boolean): Promise<boolean> {
    return (await explore(this.current, found).catch(unlessInterrupted)) ?? false;
  }

  async highlight(entry?: Entry): Promise<void> {
    const calls = this.current.frames.all.map((frame) => frame.call('highlight', entry?.id));
    await Promise.allSettled(calls);
  }

  async wasTouched(): Promise<boolean> {
    const answers = this.current.frames.all.map((frame) => frame.call('wasTouched').catch(unlessInterrupted));
    return (await Promise.all(answers)).includes(true);
  }

  async selectors(entries: Entry[]): Promise<Map<Entry, string>> {
    const selectors = new Map<Entry, string>();
    for (const group of Map.groupBy(entries, ({ id }) => documentOf(id)).values()) {
      const ids = group.map(({ id }) => id);
      const made = await this.current.frames.of(ids[0] ?? '').call('selectors', ids);
      for (const [index, entry] of group.entries()) selectors.set(entry, made[index] ?? '');
    }
    return selectors;
  }

  async perform(action: Action): Promise<Outcome> {
    const tab = this.current;
    this.#acting = true;
    try {
      if (action.action === 'switch') return await this.#switchTo(action.tab);
      await tab.devtools.attach();
      tab.opensWindow = false;
      const { patienceMs, files = [] } = this.#options;
      const remark = await perform({ tab, patienceMs, settle: await watchTab(tab) }, action, files);
      if (tab.requests.awaited === 'vital' && !tab.dialog)
        return failure('the site has not answered, so it may or may not have happened', 'unknown');
      const { refusal } = tab.requests;
      // Only a 4xx answer says for certain that nothing was done.
      if (refusal) return failure(refusal, /answered 4/.test(refusal) ? undefined : 'unknown');
      return { ok: true, detail: (await this.#followNewTab(tab)) ?? (typeof remark === 'string' ? remark : undefined) };
    } catch (error) {
      if (!(error instanceof StepFailure)) await tab.pause(CLOSING_MS);
      this.signal.throwIfAborted();
      if (error instanceof StepFailure) return failure(error.message, error.kind);
      if (!this.#tabs.includes(tab)) return { ok: true, detail: 'the tab closed itself' };
      if (tab.dialog) return { ok: true, detail: 'a dialog opened' };
      if (error instanceof Interrupted || !tab.devtools.attached)
        return failure('the page changed in mid-step', 'unknown');
      throw error;
    } finally {
      this.#acting = false;
      this.#actedAt = performance.now();
      if (!this.signal.aborted) await Promise.allSettled(tab.frames.all.map((frame) => frame.call('rest')));
    }
  }

  #adopt(id: number): Tab {
    return new Tab(id, this.signal, () => this.#end('You cancelled Tiller’s control of the tab.'));
  }

  #end(reason: string): void {
    this.#ending.abort(new DOMException(reason, 'AbortError'));
  }

  async #followNewTab(opener: Tab): Promise<string | undefined> {
    const deadline = performance.now() + NEW_TAB_MS;
    while (opener.opensWindow && !this.#opened && performance.now() < deadline) await opener.pause(20);
    const tab = this.#opened;
    this.#opened = undefined;
    if (!tab) return undefined;
    this.#tabs.push(tab);
    await (await watchTab(tab))();
    return 'it opened a new tab';
  }

  async #switchTo(wanted: string): Promise<Outcome> {
    const { incognito } = await browser.tabs.get(this.current.id);
    const open = (await browser.tabs.query({})).filter((tab) => tab.incognito === incognito && !whyOffLimits(tab.url));
    const others = open.filter(({ id }) => id !== this.current.id);
    const exact = others.filter(({ title = '' }) => fold(title) === fold(wanted));
    const matches =
      exact.length > 0 ? exact : others.filter(({ title, url }) => holds(fold(`${title} ${url}`), fold(wanted)));
    const id = matches[0]?.id ?? refuse('no other open tab', `matches ${quote(wanted)}`);
    if (matches.length > 1) refuse(quote(wanted), `matches ${matches.length} tabs`);
    const tab = this.#tabs.find((each) => each.id === id) ?? this.#adopt(id);
    this.#tabs = [...this.#tabs.filter((each) => each !== tab), tab];
    await browser.tabs.update(id, { active: true });
    await this.begin();
    return { ok: true };
  }
}
