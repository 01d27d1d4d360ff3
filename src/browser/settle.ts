import browser from 'webextension-polyfill';
import type { Activity } from './content-api.ts';
import { unlessInterrupted } from './frame.ts';
import type { Tab } from './tab.ts';

export interface Effect {
  changed: boolean;
  dropped?: boolean;
  /** Why the browser held a form back, if it did. */
  invalid?: string;
}

export interface SettleOptions {
  /** How long to wait for a first sign that anything happened. */
  expectMs?: number;
  quietMs?: number;
}

const POLL_MS = 15;
const QUIET_MS = 60;
/** How long each kind of unrest is waited out. Past its limit, the page is taken as it is. */
const LIMITS = {
  vital: 30_000,
  parsing: 15_000,
  loading: 8000,
  other: 5000,
  load: 2500,
  changing: 2000,
  animating: 1000,
};
type Unrest = keyof typeof LIMITS;

/** Starts to watch a tab. The function that it returns waits until the tab has come to rest. */
export async function watchTab(tab: Tab): Promise<(options?: SettleOptions) => Promise<Effect>> {
  const frames = tab.dialog ? [] : tab.frames.all;
  await Promise.all(frames.map((frame) => frame.call('watch').catch(unlessInterrupted)));
  tab.requests.reset();
  const { events } = tab;

  return async ({ expectMs = 0, quietMs = QUIET_MS } = {}) => {
    const start = performance.now();
    const spent = new Map<Unrest, number>();
    let changed = false;
    for (let last = start; !tab.dialog; await tab.pause(POLL_MS)) {
      const { status } = await browser.tabs.get(tab.id);
      const activities = tab.requests.awaited === 'vital' ? [] : await activitiesOf(tab);
      changed ||=
        tab.requests.started || tab.events !== events || tab.opensWindow || frames.some(({ alive }) => !alive);
      changed ||= activities.some((activity) => activity?.changed);

      const now = performance.now();
      const quietFor = Math.min(
        now - start,
        now - tab.requests.lastActiveAt,
        ...activities.map((activity) => activity?.quietMs ?? 0),
      );
      const signs: (Unrest | false | null | undefined)[] = [
        tab.requests.awaited,
        activities[0]?.parsed === false && 'parsing',
        status === 'loading' && 'load',
        ...activities.map((activity) => activity?.busy),
        quietFor < quietMs && 'changing',
      ];
      const unrest = signs.find((sign) => sign && (spent.get(sign) ?? 0) < LIMITS[sign]);
      if (unrest) spent.set(unrest, (spent.get(unrest) ?? 0) + now - last);
      else if (changed || now - start >= expectMs) {
        const invalid = tab.requests.started ? undefined : activities.find((each) => each?.invalid)?.invalid;
        return { changed, invalid, dropped: activities.some((each) => each?.dropped) };
      }
      last = now;
    }
    return { changed: true };
  };
}

/** Undefined stands for a document that is being replaced. */
async function activitiesOf(tab: Tab): Promise<(Activity | undefined)[]> {
  // A page that can't be scripted has nothing to wait for.
  await tab.frames.top().catch(() => tab.signal.throwIfAborted());
  return Promise.all(tab.frames.all.map((frame) => frame.call('activity').catch(unlessInterrupted)));
}
