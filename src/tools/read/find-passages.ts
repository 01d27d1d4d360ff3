import { cosine, type Embed } from '../../models/language-model.ts';
import { type Passage, withinBudget } from '../../page/passages.ts';
import type { ViewOptions } from '../../page/view.ts';
import { rankByWords, stemsOf } from '../../page/word-search.ts';

/** How many passages are embedded: the best by words, then the rest of a short page. */
const MAX_EMBEDDED = 48;
/** A passage that shares too few words with the question must be this close to it in meaning. */
const MIN_SIMILARITY = 0.45;

interface Reranker {
  embed: Embed;
  signal: AbortSignal;
}

async function rerank(
  byWords: Passage[],
  all: Passage[],
  question: string,
  { embed, signal }: Reranker,
): Promise<Passage[]> {
  const pool = [...new Set([...byWords, ...all.filter(({ framing }) => !framing)])].slice(0, MAX_EMBEDDED);
  const [asked, ...vectors] = await embed([question, ...pool.map(({ heading, text }) => `${heading} ${text}`)], signal);
  const scored = pool.map((passage, rank) => {
    const similarity = cosine(asked, vectors[rank]);
    // Embeddings blur names and figures, so the order by words keeps a say.
    const bonus = rank < byWords.length ? 0.3 / (1 + rank) : 0;
    return { passage, score: similarity + bonus, isRelated: bonus > 0 || similarity >= MIN_SIMILARITY };
  });
  return scored
    .filter(({ isRelated }) => isRelated)
    .sort((a, b) => b.score - a.score)
    .map(({ passage }) => passage);
}

/** The few passages that bear on the question in `goal`, best first and within the budget. None if none does. */
export async function findPassages(all: Passage[], options: ViewOptions, reranker?: Reranker): Promise<Passage[]> {
  const byWords = rankByWords(all, options.goal);
  return withinBudget(reranker ? await rerank(byWords, all, options.goal, reranker) : byWords, options);
}

/** The passage that holds every figure of the answer and most of its words. The earlier of two equals wins. */
export function sourceOf(answer: string, passages: Passage[]): Passage | undefined {
  const stems = [...new Set(stemsOf(answer))].filter((stem) => stem !== 'yes');
  const shares = passages.map(({ heading, text }) => {
    const held = new Set(stemsOf(`${heading} ${text}`));
    if (stems.some((stem) => /\d/.test(stem) && !held.has(stem))) return 0;
    return stems.filter((stem) => held.has(stem)).length / (stems.length || 1);
  });
  const best = shares.reduce((most, share) => Math.max(most, share), 0);
  return best >= 0.6 ? passages[shares.indexOf(best)] : undefined;
}
