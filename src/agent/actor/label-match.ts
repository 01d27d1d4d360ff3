import { FIELDS } from '../../page/roles.ts';
import type { Entry } from '../../page/snapshot.ts';
import { fold, holds, termsOf, tidy } from '../../page/words.ts';

/** A count, a shortcut or a remark that a person would not quote, as in "Issues 3" or "Email (optional)". */
const TRIMMINGS = /\s*(\([^)]*\)|\[[^\]]*\]|\b(required|optional)\b)|\s\d+$/gi;

/** The share of the terms of each text that the other has too, as their harmonic mean. */
export function overlap(wanted: string[], found: string[]): number {
  const shared = wanted.filter((term) => found.includes(term)).length;
  return shared === 0 ? 0 : (2 * shared) / (wanted.length + found.length);
}

/** Scores, from 0 to 1, how surely an element carries a quoted label. Sharing some words never gives more than 0.5. */
export function labelMatcher(label: string): (entry: Entry) => number {
  const exact = tidy(label).toLowerCase();
  const wanted = fold(label);
  const terms = termsOf(label);
  const isClipped = label.endsWith('…') && label.length > 20;

  const score = (name: string, entry: Entry): number => {
    if (name.toLowerCase().replaceAll('\u00a0', ' ') === exact) return 1;
    const found = fold(name);
    if (found === wanted) return 0.97;
    if (!found.includes(wanted)) return 0.5 * overlap(terms, termsOf(name));
    if (isClipped && found.startsWith(wanted)) return 0.97;
    if (!holds(found, wanted)) return 0.3;
    if (fold(name.replace(TRIMMINGS, '')) === wanted) return 0.9;
    const share = 0.02 * (wanted.length / found.length);
    if (entry.role === 'text') return 0.5;
    if (found.startsWith(wanted)) return 0.74 + share;
    // One word inside a longer name is too often another thing: "Paprika" is not "Smoked paprika".
    return wanted.includes(' ') || FIELDS.has(entry.role) || entry.input === 'file' ? 0.68 + share : 0.5;
  };

  return (entry) => {
    if (wanted === '') return entry.name === '' ? 1 : 0.9;
    const aliases = entry.aliases?.map((alias) => 0.95 * score(alias, entry)) ?? [];
    // A dropdown with no label is known by the choice that it shows.
    const shown = entry.role === 'combobox' && entry.value && fold(entry.value) === wanted ? 0.72 : 0;
    return Math.max(score(entry.name, entry), shown, ...aliases);
  };
}
