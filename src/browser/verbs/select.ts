import { parseDay } from '../../page/dates.ts';
import { describeOffer, findOption, newSince, optionsIn } from '../../page/options.ts';
import { FIELDS } from '../../page/roles.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest, inside } from '../../page/structure.ts';
import { fold, holds, quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { scrollThrough } from '../explore.ts';
import { pressKey } from '../keyboard.ts';
import { clickOn, reach } from '../pointer.ts';
import { fieldOf, type Hands, lookFor, refuse, StepFailure } from './hands.ts';
import { pickDate } from './pick-date.ts';
import { setPicker, setSlider } from './set-value.ts';
import { write } from './write.ts';

const OPENING_MS = 1500;

export async function select(hands: Hands, entry: Entry, option: string): Promise<void> {
  await reach(hands, entry, { passing: entry.children !== undefined });
  const field = await fieldOf(hands, entry);
  if (!field) throw new StepFailure(entry, 'is no longer on the page', 'stale');
  if (field.kind === 'select') return selectNative(hands, entry, option);
  if (field.kind === 'picker') return setPicker(hands, entry, field, option);
  if (field.kind === 'slider') return setSlider(hands, entry, field, option);

  const before = await hands.tab.snapshot();
  const isOpen = has(entry, 'expanded') || optionsIn(before, before, entry).length > 0;
  if (!isOpen) {
    await clickOn(hands, entry);
    await hands.settle();
  }
  const day = /\d/.test(option) ? parseDay(option) : undefined;
  if (day && (await pickDate(hands, entry, day, newSince(before)))) return;

  const choice = await findChoice(hands, entry, field, before, option);
  if (has(choice, 'selected') && holds(fold(`${field.value} ${field.surroundings}`), fold(option))) {
    // In a list of several choices, a second click would take this one back.
    return close(hands, entry, before);
  }
  await clickOn(hands, choice).catch(async (error) => {
    await close(hands, entry, before);
    throw error;
  });
  await hands.settle();
  await confirmChoice(hands, entry, field, choice, option);
  if (!isOpen) await close(hands, entry, before);
}

async function selectNative(hands: Hands, entry: Entry, wanted: string): Promise<void> {
  const options = (entry.options ?? []).map((name, index) => ({ name, index }));
  const option =
    findOption(options, wanted) ?? refuse(entry, `has no option ${quote(wanted)}; ${describeOffer(options)}`);
  const problem = await hands.tab.frames.of(entry.id).call('chooseOption', entry.id, option.index);
  if (problem) refuse(`the option ${quote(option.name)}`, problem);
  await hands.settle();
  const after = await fieldOf(hands, entry);
  // A menu of commands goes back to its prompt once it has done its work.
  if (after && !after.value.includes(option.name) && !hands.tab.requests.started)
    refuse(entry, `went back to ${quote(after.value)}`);
}

/** Looks in the open list, then types to narrow it or scrolls through it. Puts the control back if it finds nothing. */
async function findChoice(hands: Hands, entry: Entry, field: Field, before: Snapshot, option: string): Promise<Entry> {
  const offered: Entry[] = [];
  const pick = (page: Snapshot): Entry | undefined => {
    const options = optionsIn(page, before, entry);
    offered.push(...options);
    return findOption(options, option);
  };
  const isNew = newSince(before);
  const page = await hands.tab.snapshot();
  const ownBox = field.kind === 'text' && !field.readonly ? entry : undefined;
  const box =
    page.entries.find((each) => isNew(each) && has(each, 'focused') && each.input && !has(each, 'readonly')) ?? ownBox;
  let choice = pick(page) ?? (box || offered.length > 0 ? undefined : await lookFor(hands, OPENING_MS, pick));

  const typed = !choice && box && (await fieldOf(hands, box));
  if (typed) {
    await write(hands, box, typed, option);
    await hands.settle();
    choice = await lookFor(hands, hands.patienceMs, pick);
  } else if (!choice) {
    const list = closest(offered.at(-1), (each) => has(each, 'scrolls'));
    if (list && (await scrollThrough(hands.tab, list, (now) => pick(now) !== undefined)))
      choice = pick(await hands.tab.snapshot());
  }
  if (choice) return choice;

  const now = typed && (await fieldOf(hands, box));
  if (now) await write(hands, box, now, typed.value);
  await close(hands, entry, before);
  await hands.tab.frames.of(entry.id).call('leave', entry.id, 'quietly');
  await hands.settle();
  const nothingOpened = offered.length === 0 && field.readonly && entry.role !== 'combobox';
  return refuse(entry, nothingOpened ? 'is read-only' : `has no option ${quote(option)}; ${describeOffer(offered)}`);
}

async function confirmChoice(hands: Hands, entry: Entry, before: Field, choice: Entry, option: string): Promise<void> {
  // A menu's item is a command, and leaves no choice to show.
  if (choice.role === 'menuitem' || choice.role === 'link') return;
  const taken = await lookFor(hands, OPENING_MS, (page) => {
    const [control, item] = [entry, choice].map(({ id }) => page.entries.find((each) => each.id === id));
    if (!control || (item && (has(item, 'selected') || has(item, 'checked')))) return true;
    const near = [control, ...(control.parent && !item ? inside(page, control.parent) : [])];
    const shows = near.some((each) => holds(fold(`${each.name} ${each.value} ${each.aliases}`), fold(option)));
    const changed = !item && FIELDS.has(control.role) && (control.value ?? '') !== (entry.value ?? '') && control.value;
    return shows || changed || undefined;
  });
  const after = taken ? undefined : await fieldOf(hands, entry);
  if (after && after.surroundings === before.surroundings) refuse(entry, `did not take ${quote(option)}`);
}

async function close(hands: Hands, entry: Entry, before: Snapshot): Promise<void> {
  const page = await hands.tab.snapshot();
  // With no list open, Escape would close the dialog that the control is in.
  const isOpen = optionsIn(page, before, entry).some(({ role }) => role === 'option' || role === 'menuitem');
  if (!isOpen || page.url !== before.url) return;
  await pressKey(hands.tab, hands.tab.frames.of(entry.id), { key: 'Escape' });
  await hands.settle();
}
