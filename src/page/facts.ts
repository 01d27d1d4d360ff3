import type { Entry, Snapshot } from './snapshot.ts';
import { isContent, isFraming } from './structure.ts';
import { clip, fold, termsOf } from './words.ts';

const MONEY =
  /(\p{Sc}|\b(USD|EUR|GBP|CHF)\b)\s?\d[\d.,' ]*\d|\p{Sc}\s?\d|\d[\d.,' ]*\s?(\p{Sc}|\b(USD|EUR|GBP|CHF|kr|zł)\b)/u;
const FORMER = /\b(was|rrp|list price|save|instead of|old price)\b/i;
const LENGTH = 120;

/** A page's value for a named fact, as it wrote it: beside that label, or in a sentence that has all its words. */
export function factIn(page: Snapshot, fact: string): string | undefined {
  const terms = termsOf(fact);
  const shown = page.entries.filter((entry) => isContent(entry) && entry.role !== 'img' && !isFraming(entry));
  const names = (text: string): boolean => terms.length > 0 && terms.every((term) => termsOf(text).includes(term));
  const isLabel = (text: string): boolean =>
    names(text) && termsOf(text).length <= terms.length + 1 && !/\d/.test(text) && !FORMER.test(text);

  const beside = (entry: Entry, index: number): string | undefined => {
    const [label = '', ...rest] = entry.name.split(/:\s*/);
    if (!isLabel(label)) return undefined;
    return entry.value ?? (rest.join(': ') || shown[index + 1]?.name);
  };
  const labelled = shown.map(beside).find(Boolean);
  if (labelled) return clip(labelled, LENGTH);
  if (/^(price|cost)$/.test(fold(fact))) {
    const amounts = new Set(
      shown.flatMap(({ name }) => (name.length < 40 && !FORMER.test(name) ? (MONEY.exec(name)?.[0].trim() ?? []) : [])),
    );
    // Of several amounts with no label, any could be another product's.
    if (amounts.size === 1) return [...amounts][0];
  }
  const sentence = shown.find(({ role, name }) => role === 'text' && names(name));
  return sentence && clip(sentence.name, LENGTH);
}
