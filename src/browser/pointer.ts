import type { Entry } from '../page/snapshot.ts';
import type { Aim, AimOptions, Point } from './content-api.ts';
import { unlessInterrupted } from './frame.ts';
import type { Tab } from './tab.ts';
import { type Hands, refuse, StepFailure } from './verbs/hands.ts';

/** First as the page lies, then scrolled in each way that could free the element from a sticky bar. */
const SCROLLS = [undefined, 'center', undefined, 'end', undefined, 'start'] as const;

async function aimOnce(tab: Tab, entry: Entry, options: AimOptions): Promise<Aim> {
  let frame = tab.frames.of(entry.id);
  let aim = await frame.call('aim', entry.id, options);
  if ('gone' in aim) {
    // Reading again gives the id to the element's successor, if it has one.
    await frame.call('read');
    aim = await frame.call('aim', entry.id, options);
  }
  while ('point' in aim && frame.owner) {
    aim = await frame.owner.frame.call('aimThrough', frame.owner.id, aim.point);
    frame = frame.owner.frame;
  }
  return aim;
}

/** Waits until the element is in view, still, enabled and uncovered, and `use` accepts the point on it. */
export async function reach(
  { tab, patienceMs }: Hands,
  entry: Entry,
  options: AimOptions = {},
  use?: (point: Point) => Promise<boolean>,
): Promise<Point> {
  const deadline = performance.now() + patienceMs;
  let obstacle = 'keeps moving';
  for (let attempt = 0; attempt < SCROLLS.length || performance.now() < deadline; attempt++) {
    const aim = await aimOnce(tab, entry, { ...options, scroll: SCROLLS[attempt] }).catch(unlessInterrupted);
    if (!aim || 'gone' in aim) throw new StepFailure(entry, 'is no longer on the page', 'stale');
    if ('point' in aim && (!use || (await use(aim.point)))) return aim.point;
    if ('blocked' in aim) obstacle = aim.blocked;
    if (attempt >= SCROLLS.length) await tab.pause(50);
  }
  return refuse(entry, obstacle);
}

export function mouse(
  tab: Tab,
  type: 'mouseMoved' | 'mousePressed' | 'mouseReleased',
  point: Point,
  held = false,
): Promise<unknown> {
  const moves = type === 'mouseMoved';
  const buttons = held || type === 'mousePressed' ? 1 : 0;
  const button = moves && !held ? 'none' : 'left';
  return tab.race(
    tab.devtools.send('Input.dispatchMouseEvent', { type, ...point, button, buttons, clickCount: moves ? 0 : 1 }),
  );
}

/** Presses once. It aims again only after a press that the page provably never got. */
export async function clickOn(hands: Hands, entry: Entry): Promise<void> {
  const { tab } = hands;
  await reach(hands, entry, {}, async (point) => {
    const frame = tab.frames.of(entry.id);
    if (!tab.devtools.attached) {
      await frame.call('simulateClick', entry.id).catch(unlessInterrupted);
      return true;
    }
    await mouse(tab, 'mouseMoved', point);
    if (!(await frame.call('guard', entry.id))) return false;
    // Sent together, so that the page has no time to replace the element between them.
    const press = Promise.all([mouse(tab, 'mousePressed', point), mouse(tab, 'mouseReleased', point)]);
    return !(await press.then(() => frame.call('wasBlocked')).catch(unlessInterrupted));
  });
}
