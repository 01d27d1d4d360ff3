import { nativeValue } from '../../page/dates.ts';
import type { Entry } from '../../page/snapshot.ts';
import { quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { pressKey } from '../keyboard.ts';
import { fieldOf, type Hands, refuse } from './hands.ts';

const MAX_NUDGES = 1000;

export async function setPicker(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const value = nativeValue(text.trim(), entry.input);
  const frame = hands.tab.frames.of(entry.id);
  const problem = await frame.call('checkValue', entry.id, value);
  if (problem) refuse(entry, `does not take ${quote(text)}: ${problem}`);
  await frame.call('setValue', entry.id, value);
  await hands.settle();
  const after = await fieldOf(hands, entry);
  if (after && after.value !== value && Number(after.value) !== Number(value)) {
    await frame.call('setValue', entry.id, before.value);
    refuse(entry, `did not keep ${quote(text)}`);
  }
}

/** Every ARIA slider and spin button follows the arrow keys. Returns where it came to rest. */
async function nudgeTo(hands: Hands, entry: Entry, from: number, to: number): Promise<number> {
  const frame = hands.tab.frames.of(entry.id);
  const direction = Math.sign(to - from);
  let position = from;
  for (let nudges = 0; nudges < MAX_NUDGES && Math.sign(to - position) === direction && position !== to; nudges++) {
    await pressKey(hands.tab, frame, { key: direction > 0 ? 'ArrowUp' : 'ArrowDown' });
    if ((await fieldOf(hands, entry))?.position === position) await hands.settle();
    const now = (await fieldOf(hands, entry))?.position ?? position;
    if (now === position) break;
    position = now;
  }
  return position;
}

export async function setSlider(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const wanted = Number(text.match(/-?\d+(\.\d+)?/)?.[0]);
  if (Number.isNaN(wanted)) refuse(entry, 'takes a number');
  if (wanted < before.range[0] || wanted > before.range[1]) refuse(entry, `goes from ${before.range.join(' to ')}`);
  if (!(await hands.tab.frames.of(entry.id).call('focus', entry.id))) refuse(entry, 'does not take keys');
  const reached = await nudgeTo(hands, entry, before.position, wanted);
  if (reached !== wanted) {
    await nudgeTo(hands, entry, reached, before.position);
    refuse(entry, `does not stop at ${wanted}; it got to ${reached}`);
  }
  await hands.settle();
}
