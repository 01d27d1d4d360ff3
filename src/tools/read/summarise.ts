import { type Budget, type Passage, sentencesOf, withinBudget } from '../../page/passages.ts';
import { stemsOf } from '../../page/word-search.ts';

const MAX_SENTENCES = 7;

/**
 * The page's own most telling sentences, in its order and within the budget. As in SumBasic, a sentence scores by how
 * common its words are, and a word counts for much less once it has been said.
 */
export function summarise(passages: Passage[], budget: Budget): Passage[] {
  const all = passages.flatMap((passage) =>
    sentencesOf(passage.text).map((text) => {
      const { heading } = passage;
      const own =
        text.startsWith(`${heading} `) && /^\p{Lu}/u.test(text.slice(heading.length + 1))
          ? text.slice(heading.length + 1)
          : text;
      return { sentence: { ...passage, heading: '', text: own }, stems: [...new Set(stemsOf(own))] };
    }),
  );
  const content = all.filter(({ sentence }) => !sentence.framing);
  const prose = content.filter(({ sentence, stems }) => stems.length >= 4 && /[.!?。؟।]["”)]?$/.test(sentence.text));
  const pool = [prose, content, all].find(({ length }) => length > 0) ?? [];

  const weights = new Map<string, number>();
  for (const { stems } of pool) for (const stem of stems) weights.set(stem, (weights.get(stem) ?? 0) + 1);
  const scoreOf = (stems: string[], place: number): number => {
    const weight = stems.reduce((sum, stem) => sum + Math.log1p(weights.get(stem) ?? 0), 0) / (stems.length + 5);
    // Writers put the gist first.
    return weight * (1 + 2 / (1 + place));
  };
  const ranked = new Map<Passage, number>();
  while (ranked.size < Math.min(pool.length, 2 * MAX_SENTENCES)) {
    const scores = pool.map(({ sentence, stems }, place) => (ranked.has(sentence) ? -1 : scoreOf(stems, place)));
    const place = scores.indexOf(scores.reduce((a, b) => Math.max(a, b)));
    const { sentence, stems } = pool[place] as (typeof pool)[number];
    ranked.set(sentence, place);
    for (const stem of stems) weights.set(stem, (weights.get(stem) ?? 0) / 8);
  }
  return withinBudget([...ranked.keys()], budget, MAX_SENTENCES).sort(
    (a, b) => (ranked.get(a) ?? 0) - (ranked.get(b) ?? 0),
  );
}
