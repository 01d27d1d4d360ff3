import { monthsIn } from '../../page/calendar.ts';
import type { Day } from '../../page/dates.ts';
import type { Entry } from '../../page/snapshot.ts';
import { pressKey } from '../keyboard.ts';
import { clickOn } from '../pointer.ts';
import { fieldOf, type Hands, lookFor, refuse } from './hands.ts';

const MAX_MONTHS_AWAY = 240;
const OPENING_MS = 1000;

/** Chooses a day in the calendar that a click on the field has opened. False if none has. */
export async function pickDate(
  hands: Hands,
  entry: Entry,
  { year, month, day }: Day,
  isNew: (entry: Entry) => boolean,
): Promise<boolean> {
  const wanted = year * 12 + month - 1;
  let last: number | undefined;
  const giveUp = async (cause: string): Promise<never> => {
    await pressKey(hands.tab, hands.tab.frames.of(entry.id), { key: 'Escape' });
    return refuse(entry, cause);
  };

  for (;;) {
    const months = await lookFor(hands, OPENING_MS, (page) => {
      const shown = monthsIn(page, isNew);
      return shown[0] && shown[0].number !== last ? shown : undefined;
    });
    const [first] = months ?? [];
    if (!months || !first) return last === undefined ? false : giveUp('has a calendar that does not go to that month');

    const cell = months.find(({ number }) => number === wanted)?.days[day - 1];
    if (cell) {
      await clickOn(hands, cell);
      await hands.settle();
      const after = await fieldOf(hands, entry);
      if (after && !new RegExp(`(?<!\\d)0?${day}(?!\\d)`).test(after.value)) return giveUp('did not take that day');
      return true;
    }
    const arrow = months.map((shown) => (wanted > first.number ? shown.next : shown.previous)).find(Boolean);
    if (!arrow || Math.abs(wanted - first.number) > MAX_MONTHS_AWAY)
      return giveUp('has a calendar that does not go to that month');
    last = first.number;
    await clickOn(hands, arrow);
  }
}
