import browser from 'webextension-polyfill';
import type { Reader } from '../agent/browser.ts';
import { MAX_PDF_BYTES } from '../tools/read/pdf.ts';
import { unlessInterrupted } from './frame.ts';
import { Tab, whyOffLimits } from './tab.ts';
import type { TaskTabs } from './task-tabs.ts';

const SHOWN_MS = 6000;

/** For a look at a tab that the task does not act in, and so needs no debugger on. */
async function visiting<T>(tabId: number, stop: AbortSignal, work: (tab: Tab) => Promise<T>): Promise<T> {
  const visit = new AbortController();
  return work(new Tab(tabId, AbortSignal.any([stop, visit.signal]), () => {})).finally(() => visit.abort());
}

/** Highlights a node of a finished task's page for a moment. False if its document is no longer open. */
export async function pointOut(tabId: number, id: string): Promise<boolean> {
  const tab = new Tab(tabId, AbortSignal.timeout(SHOWN_MS), () => {});
  if (!(await tab.snapshot()).entries.some((entry) => entry.id === id)) return false;
  await tab.frames.of(id).call('highlight', id);
  return true;
}

async function fetchPdf(tab: Tab): Promise<Uint8Array | undefined> {
  const { url = '' } = await browser.tabs.get(tab.id);
  const type = await tab.frames.top().then(
    (frame) => frame.call('contentType'),
    () => undefined,
  );
  if (type ? type !== 'application/pdf' : !/\.pdf($|[?#])/i.test(url)) return undefined;
  // The viewer keeps its copy to itself.
  const response = await fetch(url, { credentials: 'include', cache: 'force-cache', signal: tab.signal });
  if (!response.ok || Number(response.headers.get('content-length')) > MAX_PDF_BYTES) {
    throw new Error(
      response.ok
        ? `The PDF is larger than the limit of ${MAX_PDF_BYTES / 1e6} MB.`
        : `The PDF could not be fetched: the site answered ${response.status}.`,
    );
  }
  return new Uint8Array(await response.arrayBuffer());
}

async function capture(tab: Tab): Promise<string | undefined> {
  const { entries } = await tab.snapshot();
  // A frame that was not read has not been masked.
  if (
    !tab.devtools.attached ||
    entries.length === 0 ||
    entries.some(({ role, children }) => role === 'iframe' && !children)
  )
    return undefined;
  const mask = (on: boolean): Promise<unknown> =>
    Promise.all(tab.frames.all.map((frame) => frame.call('maskSecrets', on)));
  try {
    await mask(true);
    const { data } = await tab.race(tab.devtools.send('Page.captureScreenshot', { format: 'jpeg', quality: 70 }));
    return `data:image/jpeg;base64,${data}`;
  } finally {
    await mask(false);
  }
}

export function tabReader(tabs: TaskTabs): Reader {
  return {
    async tables(shape) {
      const { frames } = tabs.current;
      await frames.top().catch(() => tabs.signal.throwIfAborted());
      const found = await Promise.all(frames.all.map((frame) => frame.call('tables', shape).catch(unlessInterrupted)));
      // Each frame has put its best first. The frame whose best is the largest leads.
      const size = (tables: (typeof found)[number]): number =>
        (tables?.[0]?.rows.length ?? 0) * (tables?.[0]?.columns.length ?? 0);
      return found.sort((a, b) => size(b) - size(a)).flatMap((tables) => tables ?? []);
    },
    async scroll(entry, to) {
      const { frames } = tabs.current;
      const scrolling = async (): Promise<number | undefined> =>
        (entry ? frames.of(entry.id) : await frames.top()).call('scroll', entry?.id, to);
      return (await scrolling().catch(unlessInterrupted)) !== undefined;
    },
    pdf: () => fetchPdf(tabs.current),
    async openTabs() {
      const { windowId } = await browser.tabs.get(tabs.current.id);
      const open = await browser.tabs.query({ windowId });
      return open.flatMap(({ id, title = '', url = '' }) =>
        id === undefined || whyOffLimits(url) ? [] : { id, title, url },
      );
    },
    snapshotOf: ({ id }) =>
      id === tabs.current.id ? tabs.snapshot() : visiting(id, tabs.signal, (tab) => tab.snapshot()),
    screenshot: () => capture(tabs.current).catch(unlessInterrupted),
  };
}
