import type { Message } from '../../models/language-model.ts';
import { fold } from '../../page/words.ts';
import { grammarWith, type Narrowing } from './grammar.ts';
import { labelsInPlay } from './labels-in-play.ts';
import { STRING } from './strings.ts';

const BY_POSITION = /\b(first|second|third|last|top|next|\d(st|nd|rd|th)|results?|hits?|match|comes up)\b/i;
const MAX_NAMES = 300;
/** Past this, compiling the spans of a text would take longer than writing the reply. */
const MAX_PIECES = 300;

/** GBNF's literals are escaped as JSON's strings are. */
const literal = (text: string): string => JSON.stringify(text);

/** Words and single marks. What the user put in quotation marks is one piece, so that it is copied whole. */
function piecesOf(text: string): string[] {
  const pieces = text.matchAll(
    /(")([^"]+)(")|(“)([^”]+)(”)|(?<!\S)(['`])([^'`]+)(['`])(?![\p{L}\p{N}])|[\p{L}\p{N}\p{M}]+|./gsu,
  );
  return [...pieces].flatMap(([whole, ...parts]) => (parts.some(Boolean) ? parts.filter(Boolean) : whole));
}

/** Rules that match any run of whole words of the texts, as a JSON string would spell it. */
function spanRules(texts: string[]): string[] | undefined {
  const split = texts.map((text) => piecesOf(text));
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

/** Whether a search has just brought up a link that has its words. */
function showsHits(news: string, lastReply: string): boolean {
  const query = fold(/^type (".*") into .* and submit$/m.exec(lastReply)?.[1] ?? '');
  const links = news.split('\n').filter((line) => /^(- )?link /.test(line));
  return (
    query !== '' &&
    !/\b(no|0) (\w+ )?(results|matches|hits)|nothing (was )?found/i.test(news) &&
    links.some((line) => fold(line).includes(query))
  );
}

/** Rules out replies that the last turn gives no ground for. Its lines can be trusted, since a page's text is quoted. */
function narrowingAfter(news: string, lastReply: string): Narrowing {
  const bare = news.replace(STRING, '""');
  if (/^Step \d+ failed: .* is ambiguous/m.test(bare)) return { target: 'nth label row? | label row' };
  if (!bare.endsWith('\nNext: nothing')) {
    const mayFail =
      !/^Step \d+ ok/m.test(bare) || /^(Step \d+ failed|alert )/m.test(bare) || !showsHits(news, lastReply);
    const mayAnswer = /^Next: .*(\?|\b(what|which|who|when|where|how|tell|give|of|for)\b)/im.test(bare);
    return { root: ['plan? steps', mayAnswer && '"done " string', mayFail && 'fail'].filter(Boolean).join(' | ') };
  }
  if (/^(Not done|\[(alert)?dialog|A \w+ dialog)/m.test(bare)) return {};
  return { root: /^alert | invalid: /m.test(bare) ? 'done | fail' : 'done' };
}

/**
 * The step language, with labels held to what the transcript quotes, and values to the user's words. A small model
 * misspells what it copies, and a misspelt value would be typed all the same.
 */
export function groundedGrammar(messages: Message[]): string {
  const read = messages.filter(({ role }) => role === 'user').map(({ content }) => content);
  const goal = read[0]?.split('\nPage: ')[0]?.replace(/^Goal: /, '') ?? '';
  const said = read.flatMap((content) =>
    [...content.matchAll(new RegExp(`(?<= says )${STRING.source}`, 'g'))].map(([text]) => text.slice(1, -1)),
  );
  const narrowing = narrowingAfter(read.at(-1) ?? '', messages.at(-2)?.content ?? '');
  const spans = spanRules([goal, ...said]);
  if (!spans || !goal.trim()) return grammarWith(narrowing);
  const views = read.map((content, turn) => (turn === 0 ? content.slice(goal.length + 'Goal: '.length) : content));
  const todo = read.at(-1)?.split('\nNext: ').at(-1) ?? '';
  const names = labelsInPlay(views, [goal, ...said].join(' '), BY_POSITION.test(todo))
    .slice(0, MAX_NAMES)
    .map(literal);
  const value = String.raw`"\"" span? "\""`;
  return [grammarWith({ ...narrowing, value, copied: ['value', ...names].join(' | ') }), ...spans].join('\n');
}
