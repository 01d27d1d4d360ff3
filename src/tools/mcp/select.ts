import MiniSearch from 'minisearch';
import type { CountTokens } from '../../models/language-model.ts';
import { termsOf } from '../../page/words.ts';

/** Counting tokens is slow, so the search for a line that still fits ends after this many that did not. */
const MAX_MISFITS = 8;

const tokenize = (text: string): string[] => termsOf(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));

/** Every item's index: those that match the query by BM25 first, then the rest in their own order. */
export function rankBy(query: string, items: { title?: string; text: string }[]): number[] {
  const index = new MiniSearch({ fields: ['title', 'text'], tokenize });
  index.addAll(items.map((item, id) => ({ ...item, id })));
  const found = index.search(query, { boost: { title: 3 }, prefix: (term) => term.length > 3 });
  return [...new Set([...found.map(({ id }): number => id), ...items.keys()])];
}

/** Renders as many of the ranked items as fit, passing over those that are too large. */
export function fill<Item>(
  ranked: Item[],
  render: (chosen: Item[]) => string,
  budget: number,
  countTokens: CountTokens,
): string {
  const chosen: Item[] = [];
  let misfits = 0;
  for (const item of ranked) {
    if (countTokens(render([...chosen, item])) <= budget) chosen.push(item);
    else if (++misfits === MAX_MISFITS) break;
  }
  const text = render(chosen);
  return countTokens(text) <= budget ? text : '';
}
