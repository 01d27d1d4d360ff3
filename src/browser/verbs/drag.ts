import type { Protocol } from 'devtools-protocol';
import { NOTICES } from '../../page/roles.ts';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { closest, contains, isContent } from '../../page/structure.ts';
import type { Point } from '../content-api.ts';
import { mouse, reach } from '../pointer.ts';
import type { Tab } from '../tab.ts';
import { type Hands, refuse } from './hands.ts';

const MOVES = 8;
/** Libraries start a drag, and reorder under it, on timers of their own. */
const DWELL_MS = 60;
const PICK_UP_MS = 280;

/** Without messages, which may only say that the move is not allowed. */
function layoutOf({ entries }: Snapshot): string {
  const kept = entries.filter((entry) => isContent(entry) && !closest(entry, ({ role }) => NOTICES.has(role)));
  return kept.map(({ name, parent }) => `${name} ${parent?.name}`).join();
}

/** Presses at `start`, moves to the point that `destination` gives once the item is held, and lets go. True if the drag was native. */
async function carry(tab: Tab, start: Point, destination: () => Promise<Point>): Promise<boolean> {
  const { devtools } = tab;
  // A native drag leaves the page's event loop, so Chromium hands it over to be carried on with drag events.
  const listening = new AbortController();
  let data: Protocol.Input.DragData | undefined;
  devtools.on('Input.dragIntercepted', (event) => (data = event.data), listening.signal);
  const move = async (point: Point, type: 'dragEnter' | 'dragOver' | 'drop' | 'dragCancel'): Promise<void> => {
    const ends = type === 'drop' || type === 'dragCancel';
    if (data) await tab.race(devtools.send('Input.dispatchDragEvent', { type, ...point, data }));
    else await mouse(tab, ends ? 'mouseReleased' : 'mouseMoved', point, !ends);
    await tab.pause(type === 'dragOver' ? DWELL_MS / 2 : DWELL_MS);
  };
  try {
    await devtools.send('Input.setInterceptDrags', { enabled: true });
    await mouse(tab, 'mouseMoved', start);
    await mouse(tab, 'mousePressed', start);
    await tab.pause(PICK_UP_MS);
    for (const offset of [6, 12]) if (!data) await move({ x: start.x + offset, y: start.y }, 'dragEnter');
    await move({ x: start.x + 12, y: start.y }, 'dragEnter');
    const end = await destination().catch(async (error) => {
      await move(start, 'dragCancel');
      throw error;
    });
    for (let step = 1; step <= MOVES + 2; step++) {
      const share = Math.min(step / MOVES, 1);
      await move({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }, 'dragOver');
    }
    await move(end, 'drop');
    return data !== undefined;
  } finally {
    listening.abort();
    await devtools.send('Input.setInterceptDrags', { enabled: false }).catch(() => {});
  }
}

export async function drag(hands: Hands, entry: Entry, to: Entry): Promise<void> {
  const { tab } = hands;
  if (!tab.devtools.attached)
    refuse(entry, "can't be dragged, because Chrome does not let Tiller move the pointer on this page");
  const before = await tab.snapshot();
  // Past the middle of another item, which is when a sortable list gives up its place.
  const onto = { passing: true, height: isContent(to) ? (entry.index < to.index ? 0.7 : 0.3) : 0.5 };
  const grip = { passing: true, grip: true };
  await reach(hands, to, onto);
  const start = await reach(hands, entry, grip);
  // Measured now if it can be, because the list shifts once the item is lifted.
  const end =
    'point' in (await tab.frames.of(to.id).call('aim', to.id, onto)) ? await reach(hands, to, onto) : undefined;
  const native = await carry(tab, start, async () => end ?? reach(hands, to, onto));

  const { dropped } = await hands.settle();
  const after = await tab.snapshot();
  const [item, box] = [entry, to].map(({ id }) => after.entries.find((each) => each.id === id));
  const rehomed = item?.parent?.id !== entry.parent?.id;
  if (item && box && rehomed && /^list/.test(box.role) && !contains(box, item))
    refuse(entry, 'was dropped, but landed somewhere else');
  const turnedDown = native && !dropped;
  if (!item || rehomed || (!turnedDown && (layoutOf(after) !== layoutOf(before) || tab.requests.started))) return;
  if (turnedDown && item.index === entry.index) refuse(to, 'does not accept the drop');
  const now = await reach(hands, entry, grip);
  if (Math.hypot(now.x - start.x, now.y - start.y) < 20) refuse(entry, 'was dragged, but did not move');
}
