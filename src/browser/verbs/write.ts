import type { Entry } from '../../page/snapshot.ts';
import type { Field } from '../content-api.ts';
import { insertText, pressKey, selectAll } from '../keyboard.ts';
import { clickOn } from '../pointer.ts';
import { type Hands, refuse } from './hands.ts';

export const EDITOR_LAG_MS = 150;

/**
 * Replaces a field's text. `at-once` inserts all but the last character in one go and types that, since many pages
 * listen for keys. `by-key` is slower, for masks that take one character at a time and editors that take no paste.
 */
export async function write(
  hands: Hands,
  entry: Entry,
  field: Field,
  text: string,
  pace: 'at-once' | 'by-key' = 'at-once',
): Promise<void> {
  const { tab } = hands;
  const frame = tab.frames.of(entry.id);
  if (!(await frame.call('focus', entry.id))) {
    await clickOn(hands, entry);
    if (!(await frame.call('focus', entry.id))) refuse(entry, 'does not take the focus');
  }
  if (field.kind === 'editor') {
    await selectAll(tab, frame);
    // An editor may follow the selection only after a pause.
    if (pace === 'by-key') await hands.settle({ quietMs: EDITOR_LAG_MS });
    // Pasted text is not indented, bracket-closed or autocompleted, as typed text is.
    if (!text || pace === 'by-key' || !(await frame.call('paste', entry.id, text))) await insertText(tab, frame, text);
    return;
  }

  if (field.value !== '' && (text === '' || pace === 'by-key')) await insertText(tab, frame, '');
  const characters = [...text];
  const typed = characters.splice(pace === 'by-key' ? 0 : -1);
  if (characters.length > 0) await insertText(tab, frame, characters.join(''));
  for (const key of typed) {
    // As keys these two would submit the form or leave the field.
    await (/[\r\n\t]/.test(key) ? insertText(tab, frame, key) : pressKey(tab, frame, { key }));
  }
}

/** Fills a row of small boxes. Each is focused in turn, whether or not the page would pass the focus on. */
export async function writeBoxes({ tab }: Hands, entry: Entry, parts: string[]): Promise<void> {
  const frame = tab.frames.of(entry.id);
  for (const [box, part] of parts.entries()) {
    if (!(await frame.call('focus', entry.id, box))) return;
    if (part === '' && (await frame.call('field', entry.id))?.boxes[box]?.value) await insertText(tab, frame, '');
    for (const key of part) await pressKey(tab, frame, { key });
  }
}
