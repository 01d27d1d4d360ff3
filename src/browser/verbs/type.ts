import { isAmbiguousDate, parseDay } from '../../page/dates.ts';
import { findOption, optionsIn } from '../../page/options.ts';
import { type Entry, has } from '../../page/snapshot.ts';
import { showsText, tookText } from '../../page/typed-value.ts';
import { clip, fold, holds, quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { unlessInterrupted } from '../frame.ts';
import { clickOn, reach } from '../pointer.ts';
import { fieldOf, type Hands, lookFor, refuse, StepFailure } from './hands.ts';
import { select } from './select.ts';
import { setPicker, setSlider } from './set-value.ts';
import { write, writeBoxes } from './write.ts';

/** Longer than the usual delay with which a page answers typing. */
const DEBOUNCE_MS = 350;
const SUGGESTION_MS = 1000;
const MAX_KEYED_LENGTH = 200;

export async function type(hands: Hands, entry: Entry, text: string, submit: boolean): Promise<void> {
  await reach(hands, entry);
  const field = await fieldOf(hands, entry);
  if (!field) throw new StepFailure(entry, 'is no longer on the page', 'stale');
  const chooses = entry.role === 'combobox' || has(entry, 'discloses') || parseDay(text) !== undefined;
  if ((field.kind === 'picker' || field.readonly) && isAmbiguousDate(text)) {
    refuse(quote(text), 'could start with the day or the month; write it as YYYY-MM-DD');
  }
  if (field.kind === 'select' || ((field.readonly || field.kind === 'none') && chooses && field.kind !== 'picker'))
    return select(hands, entry, text);
  if (field.readonly) refuse(entry, 'is read-only');
  if (field.kind === 'none') refuse(entry, 'is not a field that takes text');
  if (field.kind === 'picker') return setPicker(hands, entry, field, text);
  if (field.kind === 'slider') return setSlider(hands, entry, field, text);

  const bare = text.replace(/[\s-]/g, '');
  const capacity = field.boxes.reduce((sum, { length }) => sum + length, 0);
  if (field.boxes.length > 2 && bare.length === capacity) return typeBoxes(hands, entry, field, bare);
  if (field.maxLength !== null && text.length > field.maxLength) {
    refuse(entry, `takes at most ${field.maxLength} characters, and the text has ${text.length}`);
  }
  return typeText(hands, entry, field, field.multiline ? text : text.replace(/\s*[\r\n]+\s*/g, ' '), submit);
}

async function typeBoxes(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const rest = [...text];
  await writeBoxes(
    hands,
    entry,
    before.boxes.map(({ length }) => rest.splice(0, length).join('')),
  ).catch(unlessInterrupted);
  await hands.settle();
  // The boxes may be gone, since many pages send a code as soon as it is complete.
  const after = await fieldOf(hands, entry);
  if (!after || after.boxes.length === 0 || tookText(text, after.boxes.map(({ value }) => value).join(''))) return;
  await writeBoxes(
    hands,
    entry,
    before.boxes.map(({ value }) => value),
  );
  refuse(entry, 'and the boxes after it rejected the text');
}

async function typeText(hands: Hands, entry: Entry, before: Field, text: string, submit: boolean): Promise<void> {
  const took = (field: Field | undefined): boolean => {
    if (!field) return true;
    if (field.kind === 'editor') return showsText(text, field.value);
    const becameTag =
      field.value === '' && field.surroundings !== before.surroundings && holds(fold(field.surroundings), fold(text));
    const day = /^[\d\s./-]+$|\d{4}/.test(text) && !isAmbiguousDate(text) ? parseDay(text) : undefined;
    return (
      tookText(text, field.value) ||
      becameTag ||
      (day !== undefined && JSON.stringify(day) === JSON.stringify(parseDay(field.value)))
    );
  };
  const page = has(entry, 'suggests') ? await hands.tab.snapshot() : undefined;

  await write(hands, entry, before, text);
  let after = await fieldOf(hands, entry);
  if (after?.kind === 'text' && !took(after) && text.length <= MAX_KEYED_LENGTH)
    await write(hands, entry, after, text, 'by-key');

  // Leaving would close a list of suggestions, and would end an edit in a field that the page itself had focused.
  const answers = has(entry, 'suggests') || has(entry, 'searches');
  const leaves = !submit && !answers && !has(entry, 'focused') && before.kind === 'text';
  if (leaves) await hands.tab.frames.of(entry.id).call('leave', entry.id);
  await hands.settle({ quietMs: answers && !submit ? DEBOUNCE_MS : 20 });
  after = await fieldOf(hands, entry);
  if (after && !took(after)) {
    await write(
      hands,
      entry,
      after,
      before.value,
      after.kind === 'text' && before.value.length <= MAX_KEYED_LENGTH ? 'by-key' : 'at-once',
    );
    if (leaves) await hands.tab.frames.of(entry.id).call('leave', entry.id);
    await hands.settle();
    const kept = has(entry, 'secret') || !after.value.trim() ? '' : `, and kept only ${quote(clip(after.value, 60))}`;
    refuse(entry, `rejected the text${kept}`);
  }

  if (!page || submit || has(entry, 'searches') || !text) return;
  const suggestion = await lookFor(hands, SUGGESTION_MS, (now) => findOption(optionsIn(now, page, entry), text));
  if (!suggestion) return;
  await clickOn(hands, suggestion);
  await hands.settle();
}
