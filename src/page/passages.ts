import type { Entry, Snapshot } from './snapshot.ts';
import { closest, isFraming } from './structure.ts';
import { unitsOf } from './units.ts';
import type { ViewOptions } from './view.ts';
import { clip, quote } from './words.ts';

export interface Passage {
  text: string;
  /** What it stands under: a heading and, for a table's row, the names of the columns. */
  heading: string;
  /** On a page, the node that it starts at. */
  id?: string;
  /** In a PDF, its page, from 1. */
  page?: number;
  /** Part of the navigation or footer that a site puts around every page. */
  framing?: boolean;
}

export type Budget = Pick<ViewOptions, 'budget' | 'countTokens'>;

const PASSAGE_LENGTH = 320;
const MAX_PASSAGES = 8;
const LONG_PIECE = new RegExp(`\\S.{0,${2 * PASSAGE_LENGTH}}(?=\\s|$)|\\S{1,${PASSAGE_LENGTH}}`, 'gsu');

/** A sentence without end is cut between words, so that no part of it is lost. */
export function sentencesOf(text: string): string[] {
  const sentences = text.split(/(?<=[^\s.]{3}[.!?؟।]["”)]?)\s+(?!\p{Ll})|(?<=[。！？])/u);
  return sentences.flatMap((sentence) => sentence.match(LONG_PIECE) ?? []);
}

/** Joins short texts under one heading and splits long ones. A row is never joined to another. */
export function toPassages(blocks: (Passage & { isRow?: boolean })[]): Passage[] {
  const passages: Passage[] = [];
  let open: Passage | undefined;
  for (const { isRow, ...block } of blocks) {
    if (isRow || open?.heading !== block.heading || open.page !== block.page || open.framing !== block.framing)
      open = undefined;
    for (const text of block.text.length > PASSAGE_LENGTH ? sentencesOf(block.text) : [block.text]) {
      // A link or a bold word splits a sentence into several blocks, which belong together.
      const room = open && /[\p{L},:]$/u.test(open.text) ? 2 * PASSAGE_LENGTH : PASSAGE_LENGTH;
      if (open && open.text.length + text.length < room) {
        open.text += /^[.,;:]/.test(text) ? text : ` ${text}`;
        continue;
      }
      open = { ...block, text };
      passages.push(open);
    }
    if (isRow) open = undefined;
  }
  return passages;
}

export function pagePassages(page: Snapshot): Passage[] {
  const headers = new Map<Entry, string>();
  const blocks = unitsOf(page).map(({ parts, isRow }) => {
    const [first] = parts;
    const text = parts.map(({ name, value }) => (value ? `${name}: ${value}` : name)).join(isRow ? ' | ' : ' ');
    const table = isRow ? closest(first, ({ role }) => role === 'table' || role === 'grid') : undefined;
    const header = table && headers.get(table);
    if (table && !header) headers.set(table, clip(text, 120));
    const title = first.role === 'heading' ? first : first.heading;
    const heading = [clip(title?.name ?? '', 60), header].filter(Boolean).join(': ');
    return { id: first.id, heading, text, isRow, framing: isFraming(first) };
  });
  return toPassages(blocks.filter(({ text }) => text));
}

/** One line each, with all of the page's own text in quotes. */
export function renderPassages(passages: Passage[]): string {
  const lines = passages.map(({ text, heading, page }) => {
    const place = page ? `page ${page}: ` : heading && !text.startsWith(heading) ? `${quote(heading)}: ` : '';
    return place + quote(text);
  });
  return lines.join('\n') || 'The page says nothing about that.';
}

/** As many of the ranked passages as fit once rendered. The best is shortened if it does not fit alone. */
export function withinBudget(ranked: Passage[], { budget, countTokens }: Budget, most = MAX_PASSAGES): Passage[] {
  const kept: Passage[] = [];
  const fits = (passage: Passage): boolean => countTokens(renderPassages([...kept, passage])) <= budget;
  for (let passage of ranked.slice(0, 4 * most)) {
    if (kept.length === most) break;
    while (kept.length === 0 && passage.text.length > 20 && !fits(passage))
      passage = { ...passage, heading: '', text: clip(passage.text, Math.floor(passage.text.length * 0.8)) };
    if (fits(passage) && !kept.some(({ text, heading }) => text === passage.text && heading === passage.heading))
      kept.push(passage);
  }
  return kept;
}
