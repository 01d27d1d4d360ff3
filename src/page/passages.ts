import MiniSearch from 'minisearch';
import type { Snapshot } from './snapshot.ts';
import { unitsOf } from './units.ts';
import type { ViewOptions } from './view.ts';
import { quote, termsOf } from './words.ts';

const PASSAGE_LENGTH = 320;
const MAX_PASSAGES = 8;

interface Passage {
  id: number;
  heading: string;
  text: string;
}

function passagesOf(page: Snapshot): Passage[] {
  const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' });
  const passages: Passage[] = [];
  for (const { parts, isRow } of unitsOf(page)) {
    const heading = parts[0].heading?.name ?? '';
    const text = parts.map(({ name, value }) => (value ? `${name}: ${value}` : name)).join(isRow ? ' | ' : ' ');
    const pieces =
      text.length > PASSAGE_LENGTH ? [...sentences.segment(text)].map(({ segment }) => segment.trim()) : [text];
    for (const piece of pieces) {
      const last = passages.at(-1);
      const fits = last && !isRow && last.heading === heading && last.text.length + piece.length < PASSAGE_LENGTH;
      if (fits) last.text += ` ${piece}`;
      else passages.push({ id: passages.length, heading, text: piece.slice(0, 3 * PASSAGE_LENGTH) });
    }
  }
  return passages;
}

/** The passages of the whole page that best match a question, within the budget. */
export function readPassages(page: Snapshot, { goal, budget, countTokens }: ViewOptions): string {
  const passages = passagesOf(page);
  const index = new MiniSearch<Passage>({ fields: ['heading', 'text'], tokenize: termsOf });
  index.addAll(passages);
  const found = index.search(goal, { prefix: (term) => term.length > 3 }).slice(0, MAX_PASSAGES);
  const lines: string[] = [];
  for (const { id } of found) {
    const line = quote(passages[id]?.text ?? '');
    if (countTokens([...lines, line].join('\n')) <= budget) lines.push(line);
  }
  return lines.join('\n') || 'The page says nothing about that.';
}
