import type { Message } from '../../models/language-model.ts';
import { grammarWith, type Narrowing } from './grammar.ts';
import { STRING } from './strings.ts';

const MAX_NAMES = 300;
/** Past this, compiling the spans of a text would take longer than writing the reply. */
const MAX_PIECES = 300;

/** GBNF's literals are escaped as JSON's strings are. */
const literal = (text: string): string => JSON.stringify(text);

/** Rules that match any run of whole words of the texts, as a JSON string would spell it. */
function spanRules(texts: string[]): string[] | undefined {
  const split = texts.map((text) => text.match(/[\p{L}\p{N}\p{M}]+|./gsu) ?? []);
  if (split.flat().length > MAX_PIECES) return undefined;
  const pieces = split.flatMap((ofText, text) =>
    ofText.map((piece, index) => ({
      piece,
      rule: `s${text}-${index}`,
      next: index + 1 < ofText.length && `s${text}-${index + 1}`,
    })),
  );
  const starts = pieces.filter(({ piece }) => piece.trim()).map(({ rule }) => rule);
  return [
    `span ::= ${starts.join(' | ')}`,
    ...pieces.map(
      ({ piece, rule, next }) => `${rule} ::= ${literal(JSON.stringify(piece).slice(1, -1))}${next ? ` ${next}?` : ''}`,
    ),
  ];
}

/** Rules out replies that the last turn gives no ground for. Its lines can be trusted, since a page's text is quoted. */
function narrowingAfter(news: string): Narrowing {
  const bare = news.replace(STRING, '""');
  if (/^Step \d+ failed: .* is ambiguous/m.test(bare)) return { target: 'nth label row? | label row' };
  if (!bare.endsWith('\nNext: nothing') || /^(Not done|\[(alert)?dialog|A \w+ dialog)/m.test(bare)) return {};
  return { root: /^alert | invalid: /m.test(bare) ? 'done | fail' : 'done' };
}

/**
 * The step language, with labels and values held to what the transcript quotes or the user has written. A small model
 * misspells what it copies, and a misspelt value would be typed all the same.
 */
export function groundedGrammar(messages: Message[]): string {
  const read = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
  const goal = read[0]?.split('\nPage: ')[0]?.replace(/^Goal: /, '') ?? '';
  const said = read.flatMap((content) =>
    [...content.matchAll(new RegExp(`(?<= says )${STRING.source}`, 'g'))].map(([text]) => text.slice(1, -1)),
  );
  const narrowing = narrowingAfter(read.at(-1) ?? '');
  const spans = spanRules([goal, ...said]);
  if (!spans || !goal.trim()) return grammarWith(narrowing);
  const shown = read.flatMap(
    (content, turn) => (turn === 0 ? content.slice(goal.length + 'Goal: '.length) : content).match(STRING) ?? [],
  );
  const names = [...new Set(shown.reverse())].slice(0, MAX_NAMES).map(literal);
  const copied = [String.raw`"\"" span "\""`, String.raw`"\"\""`, ...names].join(' | ');
  return [grammarWith({ ...narrowing, copied }), ...spans].join('\n');
}
