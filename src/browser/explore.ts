import { type Entry, has, type Snapshot } from '../page/snapshot.ts';
import type { Tab } from './tab.ts';

const LIMIT_MS = 15_000;
/** A list that shows nothing new after this many pages has drawn all its rows already. */
const IDLE_PAGES = 2;

/** Pages through a list, or the window, down from where it is and then up. Puts it back unless `found` holds. */
export async function scrollThrough(
  tab: Tab,
  list: Entry | undefined,
  found: (page: Snapshot) => boolean,
): Promise<boolean> {
  const frame = list ? tab.frames.of(list.id) : await tab.frames.top();
  const deadline = performance.now() + LIMIT_MS;
  const seen = new Set((await tab.snapshot()).entries.map(({ name }) => name));
  let origin: number | undefined;

  for (const direction of ['down', 'up'] as const) {
    for (let idle = 0; idle < IDLE_PAGES && performance.now() < deadline; ) {
      const from = await frame.call('scroll', list?.id, direction);
      if (from === undefined) break;
      origin ??= from;
      const page = await tab.snapshot();
      if (found(page)) return true;
      const known = seen.size;
      for (const { name } of page.entries) seen.add(name);
      // One new name is a clock, not a page of rows.
      idle = seen.size > known + 1 ? 0 : idle + 1;
    }
    if (origin !== undefined) await frame.call('scroll', list?.id, origin);
  }
  return false;
}

export async function explore(tab: Tab, found: (page: Snapshot) => boolean): Promise<boolean> {
  const { entries } = await tab.snapshot();
  if (entries.length === 0) return false;
  const lists = entries.filter((entry) => has(entry, 'scrolls') && entry.children).slice(0, 3);
  for (const list of [...lists, undefined]) if (await scrollThrough(tab, list, found)) return true;
  return false;
}
