import delay from 'delay';
import type { Entry, Snapshot } from '../page/snapshot.ts';
import { itemOf } from '../page/structure.ts';
import { quote } from '../page/words.ts';
import type { Actor, Pick } from './actor/actor.ts';
import { captionedField } from './actor/captioned.ts';
import type { Use } from './actor/fitness.ts';
import { labelMatcher } from './actor/label-match.ts';
import { anchorsOf } from './actor/near.ts';
import type { Browser } from './browser.ts';
import { type Step, type Target, targetOf } from './step.ts';

export interface Seeker {
  actor: Actor;
  browser: Browser;
  signal: AbortSignal;
  /** How long to wait for an element that is not there yet. */
  patienceMs: number;
}

export type Located = { page: Snapshot; step: Step<Entry> } | { error: string };

const POLL_MS = 80;

/** Picks a step's elements on the page as it is. */
export async function resolve(
  { actor, signal }: Seeker,
  page: Snapshot,
  step: Step,
): Promise<Located & { pick?: Pick }> {
  const wanted: [key: string, target: Target | undefined, use: Use][] = [
    ['target', targetOf(step), step.action],
    ['to', step.action === 'drag' ? step.to : undefined, 'drop'],
  ];
  const entries: Record<string, Entry> = {};
  let pick: Pick | undefined;
  for (const [key, target, use] of wanted) {
    if (!target) continue;
    if (page.dialog) return { error: `the dialog ${quote(page.dialog.message)} must be accepted or dismissed first` };
    pick = await actor.pick(page, target, use, signal);
    const isUnnamed = !pick.sure && pick.doubt === 'absent' && !target.near && !target.ordinal;
    const entry = isUnnamed ? captionedField(page, target.name, use) : undefined;
    if (entry) pick = { sure: true, partly: false, entry, candidates: pick.candidates };
    if (!pick.sure) return { error: pick.error, pick };
    entries[key] = pick.entry;
  }
  return { page, step: { ...step, ...entries } as Step<Entry>, pick };
}

/** Picks a step's elements, doing what a person would where one is missing: wait, point at its row, scroll for it. */
export async function locate(seeker: Seeker, step: Step): Promise<Located> {
  const { browser, signal, patienceMs } = seeker;
  const start = performance.now();
  const look = async (): Promise<Located & { pick?: Pick }> => resolve(seeker, await browser.snapshot(), step);
  const isMissing = (pick?: Pick): boolean => pick?.sure === false && pick.doubt === 'absent';
  let found = await look();

  const target = targetOf(step);
  if (target && isMissing(found.pick) && (await reveal(browser, target))) found = await look();
  // A label that matches in part is taken sooner than a missing one is given up on.
  const waitMs = ({ pick }: typeof found): number =>
    isMissing(pick) ? patienceMs : Number(pick?.sure && pick.partly) * patienceMs * 0.1;
  while (performance.now() - start < waitMs(found)) {
    await delay(POLL_MS, { signal });
    found = await look();
  }
  return found;
}

async function reveal(browser: Browser, { name, near, loose }: Target): Promise<boolean> {
  const anchorsIn = (page: Snapshot): Entry[] =>
    near ? (anchorsOf(page, near).find((anchors) => anchors.length > 0) ?? []) : [];
  const page = await browser.snapshot();
  const [anchor, ...others] = anchorsIn(page);
  // Many rows show their buttons only under the pointer.
  if (anchor)
    return (
      others.length === 0 &&
      (itemOf(page, anchor) ?? anchor).role !== 'heading' &&
      (await browser.perform({ action: 'hover', target: anchor })).ok
    );
  if (loose) return false;
  const match = labelMatcher(name);
  return browser.explore((now) =>
    near ? anchorsIn(now).length > 0 : now.entries.some((entry) => match(entry) > 0.85),
  );
}
