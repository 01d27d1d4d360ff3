import type { CallToolResult, ContentBlock } from '@modelcontextprotocol/sdk/types.js';
import { quote } from '../../page/words.ts';
import type { Reading } from '../toolbox.ts';
import { fill, rankBy } from './select.ts';
import { cite } from './signature.ts';

const PART_LENGTH = 300;
const CHUNK = new RegExp(`.{1,${PART_LENGTH}}(?:\\s|$)|.{1,${PART_LENGTH}}`, 'gsu');
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
/** No tokenizer packs more into a token, so longer text is not worth counting. */
const MAX_CHARACTERS_PER_TOKEN = 16;
const MAX_SEARCHED_CHARACTERS = 5_000_000;

/** Text, parsed JSON, or Tiller's own words about what it can't show. */
type Content = { value: unknown } | { remark: string };

function parsed(text: string): unknown {
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    // A double would round a long identifier.
    return JSON.parse(text.replace(STRING_OR_NUMBER, (token) => (/^-?\d{16,}$/.test(token) ? `"${token}"` : token)));
  } catch {
    return text;
  }
}

function contentOf(block: ContentBlock): Content {
  if (block.type === 'text') return { value: parsed(block.text) };
  if (block.type === 'resource_link') return { remark: `A link to ${cite(block.name, 80)}: ${cite(block.uri, 200)}` };
  if (block.type !== 'resource') return { remark: `An ${block.type} of type ${cite(block.mimeType, 40)}, not shown.` };
  if ('text' in block.resource) return { value: parsed(block.resource.text) };
  return { remark: `A binary file ${cite(block.resource.uri, 200)}, not shown.` };
}

/** Splits text into lines and JSON into records, each of which says where it stood. */
function partsOf(value: unknown, path: string[] = []): string[] {
  const label = path.length > 0 ? `${quote(path.join('.'))}: ` : '';
  if (typeof value === 'string') {
    const chunks = value.split(/\r?\n/).flatMap((line) => line.trim().match(CHUNK) ?? []);
    return chunks.map((chunk) => label + quote(chunk));
  }
  const json = JSON.stringify(value);
  if (json.length <= PART_LENGTH) return [label + json];
  return Object.entries(Object(value)).flatMap(([key, child]) => partsOf(child, [...path, key]));
}

function cut(parts: string[], { goal, budget, countTokens }: Reading): string {
  let length = 0;
  const searched = parts.filter((part) => {
    length += part.length;
    return length <= MAX_SEARCHED_CHARACTERS;
  });
  const render = (chosen: number[]): string =>
    [
      ...chosen.toSorted((a, b) => a - b).map((index) => parts[index]),
      `${parts.length - chosen.length} of ${parts.length} parts are left out.`,
    ].join('\n');
  const [best = 0, ...rest] = rankBy(
    goal,
    searched.map((text) => ({ text })),
  );
  // The first part is often a heading, or the names of columns.
  return fill([...new Set([best, 0, ...rest])], render, budget, countTokens);
}

/** The whole result if it fits the budget, and otherwise the parts that match the goal best, in their own order. */
export function renderResult({ content, structuredContent }: CallToolResult, reading: Reading): string {
  const contents = content.map(contentOf);
  // A server should repeat structured content as text, so it is shown only where that is missing.
  if (structuredContent && !contents.some((each) => 'value' in each)) contents.push({ value: structuredContent });
  const whole = contents.map((each) => ('remark' in each ? each.remark : JSON.stringify(each.value))).join('\n');
  if (!whole) return 'The result is empty.';
  const { budget, countTokens } = reading;
  if (whole.length <= budget * MAX_CHARACTERS_PER_TOKEN && countTokens(whole) <= budget) return whole;
  return cut(
    contents.flatMap((each) => ('remark' in each ? each.remark : partsOf(each.value))),
    reading,
  );
}
