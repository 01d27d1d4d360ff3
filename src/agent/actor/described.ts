import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { contextOf, inside, isControl, isFraming, isItem } from '../../page/structure.ts';
import { clip, termsOf } from '../../page/words.ts';
import type { Candidate } from './actor.ts';
import { overlap } from './label-match.ts';

/** The cosine of each text with the first. */
export type Similarity = (query: string, texts: string[]) => Promise<number[]>;

/** Embedding every name of a huge page would take longer than asking the planner again. */
const MAX_EMBEDDED = 400;

/** Scores elements against a description, by its words and its meaning. Name and context are scored apart. */
export async function rankDescribed(
  page: Snapshot,
  words: string,
  fitting: Candidate[],
  similarity?: Similarity,
): Promise<Candidate[]> {
  const terms = termsOf(words);
  const byWords = fitting.map(({ entry, score: fitness }) => {
    const names = [entry.name, ...(entry.aliases ?? [])].map(termsOf);
    const options = entry.options?.slice(0, 50).map(termsOf) ?? [];
    const context = termsOf(contextOf(page, entry));
    const unexplained = terms.filter((term) => !names.some((name) => name.includes(term)));
    const inContext = unexplained.filter((term) => context.includes(term));
    // Words that the context explains are not held against the name.
    const forName = terms.filter((term) => !inContext.includes(term));
    const named = Math.max(
      ...names.map((name) => overlap(forName, name)),
      ...options.map((option) => 0.7 * overlap(forName, option)),
    );
    return { entry, fitness, lexical: 0.45 * named + (0.3 * inContext.length) / Math.max(terms.length, 1) };
  });

  const promise = ({ entry, lexical }: (typeof byWords)[number]): number => lexical + (isControl(entry) ? 0.1 : 0);
  const names = [
    ...new Set(byWords.toSorted((a, b) => promise(b) - promise(a)).map(({ entry }) => clip(entry.name, 100))),
  ];
  const embedded = names.filter(Boolean).slice(0, MAX_EMBEDDED);
  const cosines = (await similarity?.(words, embedded)) ?? [];
  const meaning = new Map(embedded.map((name, index) => [name, cosines[index] ?? 0]));
  const scored = byWords.map(({ entry, fitness, lexical }) => ({
    entry,
    score: fitness * (lexical + 0.55 * Math.max(0, meaning.get(clip(entry.name, 100)) ?? 0)),
  }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
}

/** The link that opens each item of the page's main list, for "the third result". */
export function mainListLinks(page: Snapshot): Entry[] {
  const items = page.entries.filter((entry) => (isItem(entry) || entry.role === 'link') && !isFraming(entry));
  const siblings = new Map<Entry | undefined, Entry[]>(items.map(({ parent }) => [parent, []]));
  for (const item of items) siblings.get(item.parent)?.push(item);
  const lists = [...siblings.values()].map((rows) =>
    rows.flatMap((row) => {
      const links = [row, ...inside(page, row).slice(0, 40)].filter(
        (entry) => isControl(entry) && /link|button/.test(entry.role),
      );
      const title =
        links.find((link) => link.parent?.role === 'heading') ??
        links.toSorted((a, b) => b.name.length - a.name.length)[0];
      return title && row.end - row.index < 60
        ? [{ title, size: Math.min(row.end - row.index, 6) * Math.min(title.name.length, 40) }]
        : [];
    }),
  );
  const weight = (list: { size: number }[]): number => list.slice(0, 10).reduce((sum, { size }) => sum + size, 0);
  return lists.sort((a, b) => weight(b) - weight(a))[0]?.map(({ title }) => title) ?? [];
}
