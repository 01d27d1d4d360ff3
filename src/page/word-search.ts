import MiniSearch from 'minisearch';
import { termsOf } from './words.ts';

const ASKING = new Set(
  termsOf(
    'what which who whom whose when where why how many much do does did are was were been can could will would should ' +
      'has have had there their they you your we our about according page article document pdf say tell find whats',
  ),
);
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+)/u;
/** A passage must hold this share of the question, with rare words counting most. */
const MIN_COVERAGE = 0.2;

function stemOf(term: string): string {
  return term.length > 4 && /^[a-z]+$/.test(term)
    ? term.replace(/(?<=.{3})(ing|ed|e)$/, '').replace(/([^ls])\1$/, '$1')
    : term;
}

/** The stems of the words that carry a text's subject. Scripts without spaces give their pairs of characters. */
export function stemsOf(text: string): string[] {
  const pairs = (run: string): string[] =>
    Array.from({ length: run.length - 1 || 1 }, (_, at) => run.slice(at, at + 2));
  return termsOf(text.replace(/(?<=\d),(?=\d{3}\b)/g, ''))
    .filter((term) => !ASKING.has(term))
    .flatMap((term) => term.split(UNSPACED).filter(Boolean))
    .flatMap((term) => (UNSPACED.test(term) ? pairs(term) : stemOf(term)));
}

/** Best first, without those that share too little with the question. */
export function rankByWords<Text extends { text: string; heading: string }>(texts: Text[], question: string): Text[] {
  const terms = [...new Set(stemsOf(question))];
  const isPrefix = (term: string): boolean => term.length > 3 && !/\d/.test(term);
  // Only the question's words are indexed, which keeps a book-length page quick.
  const asked = (stem: string): boolean =>
    terms.some((term) => (isPrefix(term) ? stem.startsWith(term) : stem === term));
  const index = new MiniSearch({
    fields: ['heading', 'text'],
    tokenize: stemsOf,
    processTerm: (stem) => asked(stem) && stem,
  });
  index.addAll(texts.map(({ heading, text }, id) => ({ id, heading, text })));
  const found = index.search(question, { prefix: isPrefix, boost: { heading: 0.6 } });

  const weights = new Map(
    terms.map((term) => {
      const holders = found.filter(({ queryTerms }) => queryTerms.includes(term)).length;
      return [term, Math.log(1 + texts.length / Math.max(1, holders))];
    }),
  );
  const weigh = (some: string[]): number => some.reduce((sum, term) => sum + (weights.get(term) ?? 0), 0);
  return found
    .filter(({ queryTerms }) => weigh(queryTerms) >= MIN_COVERAGE * weigh(terms))
    .flatMap(({ id }) => texts[id] ?? []);
}
