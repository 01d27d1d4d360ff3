import { isAmbiguousDate, isSameDay, parseDay, plainDay } from '../../page/dates.ts';
import { type Entry, has } from '../../page/snapshot.ts';
import { quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { clickOn, reach } from '../pointer.ts';
import { fieldOf, type Hands, refuse, StepFailure } from './hands.ts';
import { pickDate } from './pick-date.ts';
import { select } from './select.ts';
import { setSlider } from './set-slider.ts';
import { setBoxes, setPicker, setSegments } from './set-value.ts';
import { typeText } from './type-text.ts';

/** Puts the text into any kind of field, each in the way that it takes one. */
export async function type(hands: Hands, entry: Entry, text: string, submit: boolean): Promise<unknown> {
  await reach(hands, entry);
  const field = await fieldOf(hands, entry);
  if (!field) throw new StepFailure(entry, 'is no longer on the page', 'stale');
  const takesNoKeys = field.readonly || field.kind === 'none';
  if ((field.kind === 'picker' || takesNoKeys) && isAmbiguousDate(text))
    refuse(quote(text), 'could start with the day or the month; write it as YYYY-MM-DD');
  const chooses = entry.role === 'combobox' || has(entry, 'discloses') || parseDay(text) !== undefined;
  if (field.kind === 'select' || (takesNoKeys && chooses && /none|text/.test(field.kind)))
    return select(hands, entry, text);
  if (field.readonly) refuse(entry, 'is read-only');
  if (field.kind === 'none') refuse(entry, 'is not a field that takes text');
  if (field.kind === 'picker') return setPicker(hands, entry, field, text);
  if (field.kind === 'segments') return setSegments(hands, entry, field, text);
  if (field.kind === 'slider') return setSlider(hands, entry, field, text);

  const bare = text.replace(/[\s-]/g, '');
  const capacity = field.boxes.reduce((sum, { length }) => sum + length, 0);
  if (field.boxes.length > 2 && bare.length === capacity) return setBoxes(hands, entry, field, bare);
  if (!submit && (await tookByCalendar(hands, entry, field, text))) return undefined;
  if (field.maxLength !== null && text.length > field.maxLength)
    refuse(entry, `takes at most ${field.maxLength} characters, and the text has ${text.length}`);
  return typeText(hands, entry, field, field.multiline ? text : text.replace(/\s*[\r\n]+\s*/g, ' '), submit);
}

async function tookByCalendar(hands: Hands, entry: Entry, field: Field, text: string): Promise<boolean> {
  const day = field.multiline ? undefined : plainDay(text);
  if (!day || isSameDay(plainDay(field.value), day)) return false;
  const before = await hands.tab.snapshot();
  await clickOn(hands, entry);
  await hands.settle();
  return pickDate(hands, entry, field, text, day, before);
}
