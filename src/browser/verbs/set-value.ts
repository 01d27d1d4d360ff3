import { nativeValue, segmentsFor } from '../../page/dates.ts';
import type { Entry } from '../../page/snapshot.ts';
import { tookText } from '../../page/typed-value.ts';
import { quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { unlessInterrupted } from '../frame.ts';
import { fieldOf, type Hands, refuse } from './hands.ts';
import { writeBoxes } from './write.ts';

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

/** A date or time whose numbers are each a spin button. */
export async function setSegments(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const parts =
    segmentsFor(
      text,
      before.boxes.map(({ unit }) => unit),
    ) ?? refuse(entry, `takes a date or time, and ${quote(text)} is not all of one`);
  const fill = async (values: string[]): Promise<void> => {
    await writeBoxes(hands, entry, values);
    await hands.tab.frames.of(entry.id).call('leave', entry.id);
    await hands.settle();
  };
  await fill(parts);
  const after = await fieldOf(hands, entry);
  const unpadded = (values: string[]): string => values.map((value) => value.replace(/^0/, '')).join();
  if (!after || unpadded(after.boxes.map(({ value }) => value)) === unpadded(parts)) return;
  await fill(before.boxes.map(({ value }) => value));
  refuse(entry, `did not keep ${quote(text)}`);
}

/** A code that is split over a row of small boxes. */
export async function setBoxes(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  const rest = [...text];
  const parts = before.boxes.map(({ length }) => rest.splice(0, length).join(''));
  await writeBoxes(hands, entry, parts).catch(unlessInterrupted);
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
