import type { Entry } from '../../page/snapshot.ts';
import type { Field } from '../content-api.ts';
import { pressKey } from '../keyboard.ts';
import { mouse, reach } from '../pointer.ts';
import { fieldOf, type Hands, refuse } from './hands.ts';

const MAX_NUDGES = 200;
const MAX_PULLS = 8;
const FIRST_PULL = 20;

/** Returns where the slider came to rest. */
type Move = (hands: Hands, entry: Entry, from: number, to: number) => Promise<number>;

async function positionAfter(hands: Hands, entry: Entry, before: number): Promise<number> {
  const read = async (): Promise<number> => (await fieldOf(hands, entry))?.position ?? before;
  const now = await read();
  return now === before ? hands.settle().then(read) : now;
}

/** Every ARIA slider and spin button should follow the arrow keys. */
const nudge: Move = async (hands, entry, from, to) => {
  const frame = hands.tab.frames.of(entry.id);
  if (!(await frame.call('focus', entry.id))) return from;
  const direction = Math.sign(to - from);
  let position = from;
  while (position !== to && Math.sign(to - position) === direction) {
    await pressKey(hands.tab, frame, { key: direction > 0 ? 'ArrowUp' : 'ArrowDown' });
    const now = await positionAfter(hands, entry, position);
    const stepsLeft = (to - now) / (now - position);
    position = now;
    if (!(stepsLeft > 0 && stepsLeft <= MAX_NUDGES)) break;
  }
  return position;
};

/** For keys that take no step, or steps too small or too large. Each pull of the handle corrects by what the last did. */
const pull: Move = async (hands, entry, from, to) => {
  const { tab } = hands;
  if (entry.role !== 'slider' || !tab.devtools.attached) return from;
  const start = await reach(hands, entry);
  await mouse(tab, 'mouseMoved', start);
  await mouse(tab, 'mousePressed', start);
  let [position, point, offset] = [from, start, FIRST_PULL * Math.sign(to - from)];
  for (let pulls = 0; pulls < MAX_PULLS && position !== to; pulls++) {
    point = { x: start.x + offset, y: start.y };
    await mouse(tab, 'mouseMoved', point, true);
    position = await positionAfter(hands, entry, position);
    offset *= position === from ? 2 : (to - from) / (position - from);
  }
  await mouse(tab, 'mouseReleased', point);
  return position;
};

async function moveTo(hands: Hands, entry: Entry, from: number, to: number, slack: number): Promise<number> {
  let position = from;
  for (const move of [nudge, pull, nudge])
    if (Math.abs(position - to) > slack) position = await move(hands, entry, position, to);
  return position;
}

export async function setSlider(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const [number, decimals = ''] = text.replace(/(?<=\d),(?=\d{3})/g, '').match(/-?\d+(?:\.(\d+))?/) ?? [];
  const wanted = Number(number);
  if (Number.isNaN(wanted)) refuse(entry, 'takes a number');
  if (wanted < before.range[0] || wanted > before.range[1]) refuse(entry, `goes from ${before.range.join(' to ')}`);
  // A slider without steps stops on a pixel, seldom on the very number.
  const slack = 0.1 / 10 ** decimals.length;
  await moveTo(hands, entry, before.position, wanted, slack);
  await hands.settle();
  const reached = (await fieldOf(hands, entry))?.position ?? wanted;
  if (Math.abs(reached - wanted) <= slack) return;
  await moveTo(hands, entry, reached, before.position, slack);
  refuse(entry, `does not stop at ${wanted}; it got to ${reached}`);
}
