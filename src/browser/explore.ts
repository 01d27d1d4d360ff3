import { type Entry, has, type Snapshot } from '../page/snapshot.ts';
import type { Tab } from './tab.ts';

const LIMIT_MS = 15_000;
/** A list that shows nothing new after this many pages has drawn all its rows already. */
const IDLE_PAGES = 2;
const LOADING_MS = 700;
const FAR_DOWN = 1e9;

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

  const look = async (): Promise<'found' | 'more' | 'same'> => {
    const page = await tab.snapshot();
    if (found(page)) return 'found';
    const known = seen.size;
    for (const { name } of page.entries) seen.add(name);
    // One new name is a clock, not a page of rows.
    return seen.size > known + 1 ? 'more' : 'same';
  };
  // An endless list adds rows a moment after its end comes into view.
  const lookAtEnd = async (): ReturnType<typeof look> => {
    await frame.call('scroll', list?.id, FAR_DOWN);
    const until = performance.now() + LOADING_MS;
    let sight = await look();
    while (sight === 'same' && performance.now() < until) sight = await tab.pause(50).then(look);
    return sight;
  };

  for (const direction of ['down', 'up'] as const) {
    for (let idle = 0; performance.now() < deadline; ) {
      const from = idle < IDLE_PAGES ? await frame.call('scroll', list?.id, direction) : undefined;
      origin ??= from;
      const atEnd = from === undefined;
      if (atEnd && (direction === 'up' || origin === undefined)) break;
      const sight = await (atEnd ? lookAtEnd() : look());
      if (sight === 'found') return true;
      if (atEnd && sight === 'same') break;
      idle = sight === 'more' ? 0 : idle + 1;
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
