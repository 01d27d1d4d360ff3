import type { Protocol } from 'devtools-protocol';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { contains, isContent } from '../../page/structure.ts';
import type { Point } from '../content-api.ts';
import { mouse, reach } from '../pointer.ts';
import { type Hands, refuse } from './hands.ts';

const MOVES = 8;
/** Libraries start a drag, and reorder under it, on timers of their own. */
const DWELL_MS = 60;
const PICK_UP_MS = 280;

function layoutOf(page: Snapshot): string {
  return page.entries.map((entry) => `${entry.name}${entry.end - entry.index}`).join();
}

export async function drag(hands: Hands, entry: Entry, to: Entry): Promise<void> {
  const { tab } = hands;
  const { devtools } = tab;
  if (!devtools.attached)
    refuse(entry, "can't be dragged, because Chrome does not let Tiller move the pointer on this page");
  const before = await tab.snapshot();
  // Past the middle of another item, which is when a sortable list gives up its place.
  const height = isContent(to) ? (entry.index < to.index ? 0.7 : 0.3) : 0.5;
  let end = await reach(hands, to, { passing: true, height });
  const start = await reach(hands, entry, { passing: true });
  const stillInView = await tab.frames.of(to.id).call('aim', to.id, { passing: true, height });
  if ('point' in stillInView) end = await reach(hands, to, { passing: true, height });

  // A native drag leaves the page's event loop, so Chromium hands it over to be carried on with drag events.
  const listening = new AbortController();
  let data: Protocol.Input.DragData | undefined;
  devtools.on('Input.dragIntercepted', (event) => (data = event.data), listening.signal);
  const carry = async (point: Point, type: 'dragEnter' | 'dragOver' | 'drop'): Promise<void> => {
    if (data) await tab.race(devtools.send('Input.dispatchDragEvent', { type, ...point, data }));
    else await mouse(tab, type === 'drop' ? 'mouseReleased' : 'mouseMoved', point, type !== 'drop');
    await tab.pause(type === 'dragOver' ? DWELL_MS / 2 : DWELL_MS);
  };
  try {
    await devtools.send('Input.setInterceptDrags', { enabled: true });
    await mouse(tab, 'mouseMoved', start);
    await mouse(tab, 'mousePressed', start);
    await tab.pause(PICK_UP_MS);
    for (const offset of [6, 12]) if (!data) await carry({ x: start.x + offset, y: start.y }, 'dragEnter');
    await carry({ x: start.x + 12, y: start.y }, 'dragEnter');
    if (!('point' in stillInView)) end = await reach(hands, to, { passing: true, height });
    for (let move = 1; move <= MOVES + 2; move++) {
      const share = Math.min(move / MOVES, 1);
      await carry({ x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }, 'dragOver');
    }
    await carry(end, 'drop');
  } finally {
    listening.abort();
    await devtools.send('Input.setInterceptDrags', { enabled: false }).catch(() => {});
  }

  await hands.settle();
  const after = await tab.snapshot();
  const [item, box] = [entry, to].map(({ id }) => after.entries.find((each) => each.id === id));
  const rehomed = item?.parent?.id !== entry.parent?.id;
  if (item && box && rehomed && /^list/.test(box.role) && !contains(box, item))
    refuse(entry, 'was dropped, but landed somewhere else');
  if (layoutOf(after) !== layoutOf(before) || tab.requests.started) return;
  const now = await reach(hands, entry, { passing: true });
  if (Math.hypot(now.x - start.x, now.y - start.y) < 20) refuse(entry, 'was dragged, but did not move');
}
