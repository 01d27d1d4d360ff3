import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { inside } from '../../page/structure.ts';
import { fold, holds, quote, tidy } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { fieldOf, type Hands, lookFor, refuse } from './hands.ts';

const SHOWING_MS = 1500;

function isTaken(page: Snapshot, entry: Entry, choice: Entry, option: string): boolean {
  const [control, item] = [entry, choice].map(({ id }) => page.entries.find((each) => each.id === id));
  if (!control || (item && (has(item, 'selected') || has(item, 'checked')))) return true;
  const wanted = [option, choice.name].map(fold);
  const labelsOf = ({ name, value = '', aliases = [] }: Entry): string[] => [name, value, ...aliases].map(fold);
  const shows = (each: Entry): boolean => each !== item && labelsOf(each).some((label) => wanted.includes(label));
  if (shows(control)) return true;
  // It may shorten the choice, or count several.
  if (control.value && control.value !== entry.value) return !item || holds(fold(control.value), fold(option));
  if (control.name !== entry.name) return true;
  return !item && control.parent !== undefined && inside(page, control.parent).some(shows);
}

/** Fails unless the page shows that the clicked option has been taken. */
export async function confirmChoice(
  hands: Hands,
  entry: Entry,
  before: Field,
  choice: Entry,
  option: string,
): Promise<void> {
  // A menu's item is a command, and leaves no choice to show.
  if (choice.role === 'menuitem' || choice.role === 'link') return;
  if ((await fieldOf(hands, entry))?.chips.includes(tidy(option))) return;
  if (await lookFor(hands, SHOWING_MS, (page) => isTaken(page, entry, choice, option) || undefined)) return;
  const after = await fieldOf(hands, entry);
  // A change beside a control that still shows its old choice is more likely a complaint.
  const keptOld = Boolean(entry.value) && after?.value === before.value && after.chips.join() === before.chips.join();
  if (after && (keptOld || after.surroundings === before.surroundings)) refuse(entry, `did not take ${quote(option)}`);
}
