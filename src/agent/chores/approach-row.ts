import { has, type Snapshot } from '../../page/snapshot.ts';
import { turnOf } from '../../tools/table/pager.ts';
import { anchorsOf } from '../actor/near.ts';
import type { Desk } from '../desk.ts';
import { resolve } from '../locate.ts';
import { type Step, targetOf } from '../step.ts';
import { sourceOf } from './tables.ts';

const MAX_PAGES = 500;

/** Goes to where a job can start: its row's page of the list, or the form. Returns that page's address. */
export async function approach(
  desk: Desk,
  first: Step | undefined,
  key: string | undefined,
  home: string,
  listUrl: string,
): Promise<string> {
  const { browser } = desk.task;
  if (!first || !targetOf(first)) return listUrl;
  const reopen = (url: string): Promise<unknown> => browser.perform({ action: 'open', url });
  if ((await desk.look()).url !== listUrl) await reopen(listUrl);
  if (key === undefined) {
    if ('error' in (await resolve(desk.task, await desk.look(), first))) await reopen(home);
    return home;
  }
  const showsRow = (page: Snapshot): boolean => anchorsOf(page, key).some((anchors) => anchors.length > 0);
  // Rows move to earlier pages as others go, so the search starts over once.
  for (const start of [undefined, home]) {
    if (start) await reopen(start);
    for (let pages = 0; pages < MAX_PAGES; pages++) {
      const page = await desk.look();
      if (showsRow(page)) return page.url;
      const next = page.entries.find((entry) => /^(next|more)$/.test(String(turnOf(entry))) && !has(entry, 'disabled'));
      if (!next || !(await sourceOf(desk).click(next)).ok) break;
    }
  }
  return home;
}
