import { clip, quote } from '../../page/words.ts';
import type { Target } from '../step.ts';
import { type Masked, Q } from './strings.ts';

export const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];

const ROLE_WORDS: Record<string, string> = {
  'radio button': 'radio',
  'check box': 'checkbox',
  'menu item': 'menuitem',
  'text box': 'textbox',
  'text area': 'textbox',
  textarea: 'textbox',
  box: 'textbox',
  field: 'textbox',
  input: 'textbox',
  bar: 'textbox',
  dropdown: 'combobox',
  toggle: 'switch',
  icon: 'button',
  ...Object.fromEntries(
    'button link textbox searchbox combobox checkbox radio switch slider spinbutton tab option menuitem treeitem listbox list heading img'
      .split(' ')
      .map((role) => [role, role]),
  ),
};
const ROLE = new RegExp(`\\b(${Object.keys(ROLE_WORDS).join('|')})\\b`, 'i');
const ORDINAL = new RegExp(`\\b(${ORDINALS.join('|')}|last|top|\\d+(?:st|nd|rd|th))\\b`, 'i');
const PLACE = '(?:row|card|item|section|group|entry|line|form)';
/** Loose words hold "in" and "for" themselves, so there only these phrases start the place. */
const CLEAR_PLACE = new RegExp(` (?:(?:in|on) the ${PLACE} (?:for|of|with|named)|next to|near|beside) `, 'i');
const ANY_PLACE = new RegExp(`${CLEAR_PLACE.source}| (?:in|on|of|for|under|within|inside) `, 'i');

export function roleIn(words: string): { role?: string; rest: string } {
  const word = words.match(ROLE)?.[1];
  return { role: word && ROLE_WORDS[word.toLowerCase()], rest: words.replace(ROLE, ' ') };
}

export function ordinalIn(words: string): { ordinal?: number; rest: string } {
  const word = words.match(ORDINAL)?.[1]?.toLowerCase();
  const rest = words.replace(ORDINAL, ' ');
  if (!word) return { rest };
  if (word === 'last' || word === 'top') return { ordinal: word === 'top' ? 1 : -1, rest };
  return { ordinal: ORDINALS.indexOf(word) + 1 || Number.parseInt(word, 10), rest };
}

/** `part` is a piece of `line.text`. */
export function parseTarget(part: string, line: Masked): Target {
  const quoted = new RegExp(Q).exec(part);
  const before = part.slice(0, quoted?.index);
  const isLabel = quoted !== null && !ANY_PLACE.test(before);
  const from = isLabel ? quoted.index + quoted[0].length : 0;
  const place = (quoted ? ANY_PLACE : CLEAR_PLACE).exec(part.slice(from));
  const head = part.slice(0, place ? from + place.index : undefined);
  const where = place ? part.slice(from + place.index + place[0].length) : '';
  const whereQuoted = new RegExp(Q).exec(where);
  const near = whereQuoted
    ? line.string(whereQuoted[1])
    : where.replace(/^the /i, '').replace(new RegExp(`(?:'s)? ${PLACE}$`, 'i'), '');

  const target: Target = isLabel
    ? { name: line.string(quoted[1]), role: roleIn(head).role, ordinal: ordinalIn(before).ordinal }
    : { name: line.unmask(head).trim(), loose: true };
  return Object.fromEntries(
    Object.entries({ ...target, near: near || undefined }).filter(([, value]) => value !== undefined),
  ) as unknown as Target;
}

export function formatTarget({ name, role, near, ordinal, loose }: Target, length = Number.POSITIVE_INFINITY): string {
  const nth = ordinal && `the ${ordinal < 0 ? 'last' : (ORDINALS[ordinal - 1] ?? `${ordinal}th`)}`;
  const words = loose ? [name] : [nth, role, quote(clip(name, length))];
  return [...words, near && `in the row for ${quote(clip(near, length))}`].filter(Boolean).join(' ');
}
