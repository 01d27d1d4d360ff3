import { isSameDay, parseDay, plainDay } from '../../page/dates.ts';
import { describeOffer, findOption, optionsIn } from '../../page/options.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { showsText, tookText } from '../../page/typed-value.ts';
import { clip, fold, holds, quote } from '../../page/words.ts';
import type { Field } from '../content-api.ts';
import { clickOn } from '../pointer.ts';
import { fieldOf, type Hands, lookFor, refuse } from './hands.ts';
import { EDITOR_LAG_MS, write } from './write.ts';

/** Longer than the usual delay with which a page answers typing. */
const DEBOUNCE_MS = 350;
const SUGGESTION_MS = 1000;
const MAX_KEYED_LENGTH = 200;

function took(text: string, before: Field, after: Field): boolean {
  if (after.kind === 'editor') return showsText(text, after.value);
  const becameTag =
    after.value === '' && after.surroundings !== before.surroundings && holds(fold(after.surroundings), fold(text));
  return tookText(text, after.value) || becameTag || isSameDay(plainDay(text), parseDay(after.value.slice(0, 60)));
}

const isKeyed = (field: Field, text: string): boolean => field.kind === 'text' && text.length <= MAX_KEYED_LENGTH;

/** Writes the fast way, and again the slow way if the field did not take that. */
async function enter(hands: Hands, entry: Entry, before: Field, text: string): Promise<void> {
  await write(hands, entry, before, text);
  let now = await fieldOf(hands, entry);
  if (now?.kind === 'editor' && !took(text, before, now)) {
    await hands.settle({ quietMs: EDITOR_LAG_MS });
    now = await fieldOf(hands, entry);
  }
  if (!now || took(text, before, now)) return;
  if (now.kind === 'editor' || isKeyed(now, text)) await write(hands, entry, now, text, 'by-key');
}

/** Returns a remark if the text is no suggestion, since a field that must be chosen in will drop it. */
async function takeSuggestion(hands: Hands, entry: Entry, text: string, before: Snapshot): Promise<string | undefined> {
  let offered: Entry[] = [];
  const suggestion = await lookFor(hands, SUGGESTION_MS, (page) => {
    offered = optionsIn(page, before, entry);
    return findOption(offered, text);
  });
  if (!suggestion) return offered.length > 0 ? `nothing is chosen yet; ${describeOffer(offered)}` : undefined;
  await clickOn(hands, suggestion);
  await hands.settle();
  return undefined;
}

/** Types into a plain field or an editor, and puts its old text back if it does not keep the new. */
export async function typeText(
  hands: Hands,
  entry: Entry,
  before: Field,
  text: string,
  submit: boolean,
): Promise<string | undefined> {
  const suggests = has(entry, 'suggests') && before.kind === 'text';
  const page = suggests ? await hands.tab.snapshot() : undefined;
  // Leaving would close a list of suggestions, and would end an edit in a field that the page itself had focused.
  const answers = suggests || has(entry, 'searches');
  const leaves = !submit && !answers && !has(entry, 'focused') && before.kind === 'text';
  const finish = async (): Promise<Field | undefined> => {
    if (leaves) await hands.tab.frames.of(entry.id).call('leave', entry.id);
    await hands.settle({ quietMs: answers && !submit ? DEBOUNCE_MS : 20 });
    return fieldOf(hands, entry);
  };

  await enter(hands, entry, before, text);
  const after = await finish();
  if (after && !took(text, before, after)) {
    if (after.value === before.value) refuse(entry, 'rejected the text, and kept its old one');
    await write(hands, entry, after, before.value, isKeyed(after, before.value) ? 'by-key' : 'at-once');
    await finish();
    // The start of a long number may be that of a card.
    const isPrivate = after.secret || /(\d[ -]?){13}/.test(text);
    refuse(
      entry,
      `rejected the text${isPrivate || !after.value.trim() ? '' : `, and kept only ${quote(clip(after.value, 60))}`}`,
    );
  }
  return page && !submit && !has(entry, 'searches') && text ? takeSuggestion(hands, entry, text, page) : undefined;
}
