import { CHOICES, FIELDS, NOTICES } from './roles.ts';
import type { Entry, Snapshot } from './snapshot.ts';
import { closest, contains, isContent } from './structure.ts';
import { clip, fold, quote, tidy } from './words.ts';

type Named = Pick<Entry, 'name' | 'aliases'>;

export function newSince(before: Snapshot): (entry: Entry) => boolean {
  const known = new Set(before.entries.map(({ id }) => id));
  return ({ id }) => !known.has(id);
}

/** What a control offers: the options inside it, else those that have appeared, with a role or without. */
export function optionsIn(page: Snapshot, before: Snapshot, control: Entry): Entry[] {
  const owner = page.entries.find(({ id }) => id === control.id);
  const choices = page.entries.filter(({ role }) => CHOICES.has(role));
  const own = choices.filter((choice) => owner && contains(owner, choice));
  const isNew = newSince(before);
  // A closed control may show its choice as an option too.
  if (own.length > 0) return own.some(isNew) ? own.filter(isNew) : own;
  if (choices.some(isNew)) return choices.filter(isNew);
  const open = owner?.flags.includes('expanded') ? choices.filter(({ role }) => role === 'option') : [];
  if (open.length > 0) return open;
  const isOffer = (entry: Entry): boolean => isContent(entry) && !FIELDS.has(entry.role) && entry.id !== control.id;
  return page.entries.filter(
    (entry) => isNew(entry) && isOffer(entry) && !closest(entry, ({ role }) => NOTICES.has(role)),
  );
}

/** The option of that name. "Paris" also finds "Paris, France" if it is the only such, but "Team" never "Team Plus". */
export function findOption<T extends Named>(options: T[], wanted: string): T | undefined {
  const name = fold(wanted);
  const exact = options.find((option) => option.name === tidy(wanted));
  if (exact) return exact;
  // Folding would make "C" of both "C++" and "C#".
  const signs = (text: string): string => text.replace(/[^+#<>=%]/g, '');
  const same = (label: string): boolean => fold(label) === name && signs(label) === signs(wanted);
  const named = options.find((option) => same(option.name));
  if (named) return named;
  const partly = options.filter((option) =>
    [...(option.aliases ?? []), option.name.split(/[,(·|]| [-–—] /)[0] ?? ''].some(same),
  );
  return partly.length === 1 ? partly[0] : undefined;
}

export function describeOffer(options: Named[]): string {
  const names = [...new Set(options.map(({ name }) => name))].filter(Boolean);
  if (names.length === 0) return 'it offers nothing';
  const more = names.length > 12 ? ` and ${names.length - 12} more` : '';
  return `it offers ${names
    .slice(0, 12)
    .map((name) => quote(clip(name, 40)))
    .join(', ')}${more}`;
}
