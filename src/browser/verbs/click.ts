import { FIELDS } from '../../page/roles.ts';
import { type Entry, has } from '../../page/snapshot.ts';
import { unlessInterrupted } from '../frame.ts';
import { parseKey, pressKey } from '../keyboard.ts';
import { clickOn, mouse, reach } from '../pointer.ts';
import { type Hands, lookFor, refuse, StepFailure } from './hands.ts';

/** Menus open only once the pointer has rested on them. */
const HOVER_INTENT_MS = 700;
const KEY_EFFECT_MS = 1500;

export async function click(hands: Hands, entry: Entry): Promise<void> {
  await clickOn(hands, entry);
  const handedOver = /^(mailto|tel|sms):/.test(entry.href ?? '');
  const mayStayStill = FIELDS.has(entry.role) || has(entry, 'selected') || has(entry, 'checked') || handedOver;
  const { changed, invalid } = await hands.settle({ expectMs: mayStayStill ? 0 : hands.patienceMs });
  if (invalid && has(entry, 'submits')) refuse(entry, `did not send the form, because of ${invalid}`);
  if (!changed && !mayStayStill) throw new StepFailure(entry, 'was clicked, but nothing happened', 'unknown');
}

export async function check(hands: Hands, entry: Entry, checked: boolean): Promise<void> {
  const wanted = checked ? 'checked' : 'unchecked';
  const isSet = (box: Entry): boolean =>
    has(box, wanted) || (!has(box, 'mixed') && (has(box, 'checked') || has(box, 'selected')) === checked);
  if (!has(entry, 'checked') && !has(entry, 'unchecked') && !has(entry, 'mixed') && entry.role !== 'option') {
    refuse(entry, 'does not show whether it is on; click it instead');
  }
  if (isSet(entry)) return;
  if (!checked && entry.role === 'radio') refuse(entry, 'is a radio button; choose another one instead');

  await clickOn(hands, entry);
  await hands.settle();
  // A box may leave the page once it is set, as in a list of open tasks. A mixed one passes through the other state.
  const find = (entries: Entry[]): Entry | undefined => entries.find(({ id }) => id === entry.id);
  const now = has(entry, 'mixed') ? find((await hands.tab.snapshot()).entries) : undefined;
  if (now && !isSet(now) && !has(now, 'mixed')) return check(hands, now, checked);
  const done = await lookFor(hands, hands.patienceMs, ({ entries }) => {
    const box = find(entries);
    return !box || isSet(box) || undefined;
  });
  if (!done) refuse(entry, `was clicked, but is not ${wanted}`);
}

export async function hover(hands: Hands, entry: Entry): Promise<void> {
  const { tab } = hands;
  if (!tab.devtools.attached)
    refuse(entry, "can't be hovered, because Chrome does not let Tiller move the pointer on this page");
  const point = await reach(hands, entry, { passing: true });
  const before = (await tab.snapshot()).entries.length;
  await mouse(tab, 'mouseMoved', point);
  await lookFor(hands, HOVER_INTENT_MS, ({ entries }) => entries.length !== before || undefined);
  await hands.settle();
}

export async function press(hands: Hands, chord: string, entry?: Entry): Promise<string | undefined> {
  const key = parseKey(chord) ?? refuse(JSON.stringify(chord), 'is not the name of a key');
  const { tab } = hands;
  const frame = entry ? tab.frames.of(entry.id) : await tab.frames.top();
  if (entry) {
    await reach(hands, entry);
    if (!(await frame.call('focus', entry.id, 'keep'))) refuse(entry, 'does not take keys');
  } else {
    await Promise.all(tab.frames.all.map((each) => each.call('restoreFocus')));
  }
  await pressKey(tab, frame, key).catch(unlessInterrupted);
  // Other keys may rightly do no more than move the focus or the caret.
  const acts = key.key === 'Enter';
  const { changed, invalid } = await hands.settle({ expectMs: acts ? KEY_EFFECT_MS : 0 });
  if (acts && invalid) refuse('Enter', `did not send the form, because of ${invalid}`);
  if (acts && !changed) refuse('Enter', 'was pressed, but nothing happened');
  return changed ? undefined : 'nothing visible changed';
}

export async function scroll(hands: Hands, direction: 'up' | 'down', entry?: Entry): Promise<string | undefined> {
  const frame = entry ? hands.tab.frames.of(entry.id) : await hands.tab.frames.top();
  const from = await frame.call('scroll', entry?.id, direction);
  if (from === undefined) return `already at the ${direction === 'up' ? 'top' : 'bottom'}`;
  await hands.settle();
  return undefined;
}
