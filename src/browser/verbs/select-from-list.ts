import { parseDay } from '../../page/dates.ts';
import { describeOffer, findOption, newSince, optionsIn } from '../../page/options.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest } from '../../page/structure.ts';
import { fold, holds, quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { scrollThrough } from '../explore.ts';
import { pressKey } from '../keyboard.ts';
import { clickOn } from '../pointer.ts';
import { confirmChoice } from './confirm-choice.ts';
import { fieldOf, type Hands, lookFor, refuse } from './hands.ts';
import { pickDate } from './pick-date.ts';
import { write } from './write.ts';

const OPENING_MS = 1500;

/** Returns the page as it was without the list, and whether the list was open already. */
async function open(hands: Hands, entry: Entry): Promise<{ before: Snapshot; wasOpen: boolean }> {
  let before = await hands.tab.snapshot();
  const isClosed = has(entry, 'discloses') && !has(entry, 'expanded');
  if (!isClosed && optionsIn(before, before, entry).length > 0) return { before, wasOpen: true };
  if (has(entry, 'expanded')) {
    // Options without a role are known only by their appearing.
    await close(hands, entry, before);
    before = await hands.tab.snapshot();
  }
  await clickOn(hands, entry);
  await hands.settle();
  return { before, wasOpen: false };
}

export async function selectFromList(hands: Hands, entry: Entry, field: Field, option: string): Promise<void> {
  const { before, wasOpen } = await open(hands, entry);
  const day = /\d/.test(option) ? parseDay(option) : undefined;
  if (day && (await pickDate(hands, entry, field, option, day, before))) return;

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
  await confirmChoice(hands, entry, field, choice, option).finally(() => wasOpen || close(hands, entry, before));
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
    const list = offered.map((each) => closest(each, (box) => has(box, 'scrolls'))).find(Boolean);
    if (list && (await scrollThrough(hands.tab, list, (now) => pick(now) !== undefined)))
      choice = pick(await hands.tab.snapshot());
  }
  if (choice && !has(choice, 'disabled')) return choice;

  const now = typed && (await fieldOf(hands, box));
  if (now) await write(hands, box, now, typed.value);
  await close(hands, entry, before);
  // A list without roles may know no way to close but another click on its control.
  const isStillShown = (await hands.tab.snapshot()).entries.some((each) => isNew(each) && each.id === offered[0]?.id);
  if (isStillShown && has(entry, 'implied')) await clickOn(hands, entry);
  await hands.tab.frames.of(entry.id).call('leave', entry.id, 'quietly');
  await hands.settle();
  if (choice) refuse(choice, 'is disabled');
  const nothingOpened = offered.length === 0 && field.readonly && entry.role !== 'combobox';
  return refuse(entry, nothingOpened ? 'is read-only' : `has no option ${quote(option)}; ${describeOffer(offered)}`);
}

async function close(hands: Hands, entry: Entry, before: Snapshot): Promise<void> {
  const page = await hands.tab.snapshot();
  // With no list open, Escape would close the dialog that the control is in.
  const control = page.entries.find(({ id }) => id === entry.id);
  const isNew = newSince(before);
  const offers = optionsIn(page, before, entry).some((each) => isNew(each) && /^(option|menuitem)$/.test(each.role));
  const isOpen = offers || (control !== undefined && has(control, 'expanded'));
  if (!isOpen || page.url !== before.url) return;
  await pressKey(hands.tab, hands.tab.frames.of(entry.id), { key: 'Escape' });
  await hands.settle();
}
