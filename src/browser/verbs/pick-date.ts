import { type Month, monthsIn } from '../../page/calendar.ts';
import { type Day, isSameDay, plainDay } from '../../page/dates.ts';
import { newSince } from '../../page/options.ts';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import type { Field } from '../content-api.ts';
import { pressKey } from '../keyboard.ts';
import { clickOn } from '../pointer.ts';
import { fieldOf, type Hands, lookFor, refuse } from './hands.ts';
import { write } from './write.ts';

const MAX_MONTHS_AWAY = 1200;
/** Farther than this, typing the date is tried as a way to turn the calendar. */
const NEAR_MONTHS = 18;
const TURNING_MS = 1000;

const monthOf = ({ year, month }: Day): number => year * 12 + month - 1;

async function closeCalendar(hands: Hands, entry: Entry, before: Snapshot): Promise<void> {
  const isOpen = async (): Promise<boolean> => monthsIn(await hands.tab.snapshot(), newSince(before)).length > 0;
  const frame = hands.tab.frames.of(entry.id);
  // With no calendar open, Escape would close the dialog that the field is in.
  for (const close of [() => frame.call('leave', entry.id), () => pressKey(hands.tab, frame, { key: 'Escape' })]) {
    if (!(await isOpen())) return;
    await close();
    await hands.settle();
  }
}

/** Turns the calendar to the day's month and returns its cell, unless the calendar does not go there. */
async function turnTo(hands: Hands, day: Day, before: Snapshot): Promise<Entry | undefined> {
  const wanted = monthOf(day);
  let last: Month | undefined;
  for (;;) {
    const months = await lookFor(hands, TURNING_MS, (page) => {
      const shown = monthsIn(page, newSince(before));
      return shown[0] && shown[0].number !== last?.number ? shown : undefined;
    });
    const [first] = months ?? [];
    if (!months || !first) return undefined;
    const cell = months.find(({ number }) => number === wanted)?.days[day.day - 1];
    if (cell) return cell;
    const limit = last ? Math.abs(wanted - last.number) : MAX_MONTHS_AWAY;
    const arrow = months.map((shown) => (wanted > first.number ? shown.next : shown.previous)).find(Boolean);
    if (!arrow || arrow.flags.includes('disabled') || Math.abs(wanted - first.number) >= limit) return undefined;
    last = first;
    await clickOn(hands, arrow);
  }
}

function shows({ value }: Field, day: Day): boolean {
  const shown = plainDay(value.trim());
  return shown ? isSameDay(shown, day) : new RegExp(`(?<!\\d)0?${day.day}(?!\\d)`).test(value);
}

/** Chooses a day in the calendar that a click on the field has opened since `before`. False if none has. */
export async function pickDate(
  hands: Hands,
  entry: Entry,
  field: Field,
  text: string,
  day: Day,
  before: Snapshot,
): Promise<boolean> {
  const takesText = field.kind === 'text' && !field.readonly;
  const opened = await lookFor(hands, takesText ? 0 : TURNING_MS, (page) => monthsIn(page, newSince(before))[0]);
  if (!opened || (takesText && !opened.next)) return false;

  const types = takesText && Math.abs(monthOf(day) - opened.number) > NEAR_MONTHS;
  if (types) {
    // The text alone proves nothing: a field may show a date in a form that its calendar can't read.
    await write(hands, entry, field, text);
    await closeCalendar(hands, entry, before);
    await clickOn(hands, entry);
    await hands.settle();
  }
  const cell = await turnTo(hands, day, before);
  const isOffered = cell && !cell.flags.includes('disabled');
  const isChosen = cell?.flags.includes('selected') && shows((await fieldOf(hands, entry)) ?? field, day);
  if (isOffered && !isChosen) await clickOn(hands, cell).then(() => hands.settle());

  const after = await fieldOf(hands, entry);
  const took = isOffered && (!after || shows(after, day));
  if (!took && after && types) await write(hands, entry, after, field.value);
  await closeCalendar(hands, entry, before);
  return took || refuse(entry, cell ? 'does not offer that day' : 'has a calendar that does not go to that month');
}
