import type { Tool } from '@modelcontextprotocol/sdk/types.js';
import { distance } from 'fastest-levenshtein';
import type { CountTokens } from '../../models/language-model.ts';
import { tidy } from '../../page/words.ts';
import type { Connection } from './connection.ts';
import { fill, rankBy } from './select.ts';
import { cite, shapeOf } from './signature.ts';

const DESCRIPTION_LENGTH = 110;
const NAME_LENGTH = 64;
const SUGGESTIONS = 3;

export interface Listed {
  /** What the planner calls it. */
  name: string;
  tool: Tool;
  connection: Connection;
}

/** As the step language can write it. */
const asName = (text: string): string => text.replace(/[^\w./-]+/g, '_').slice(0, NAME_LENGTH) || '_';

/** A name that several servers use is prefixed with each server's own, and numbered if that is not enough. */
export function catalogueOf(connections: Connection[]): Listed[] {
  const all = connections.flatMap((connection) => connection.tools.map((tool) => ({ tool, connection })));
  const taken = new Set<string>();
  return all.map(({ tool, connection }) => {
    const isShared = all.some((other) => other.connection !== connection && other.tool.name === tool.name);
    const wanted = isShared ? `${asName(connection.name)}.${asName(tool.name)}` : asName(tool.name);
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}-${number}`;
    taken.add(name);
    return { name, tool, connection };
  });
}

export const signatureOf = ({ name, tool }: Listed): string => `${name} ${shapeOf(tool.inputSchema)}`;

function lineOf(listed: Listed): string {
  const [summary] = tidy(listed.tool.description ?? listed.tool.title ?? '').split(/(?<=\.) (?=\p{Lu})/u);
  return summary ? `${signatureOf(listed)} ${cite(summary, DESCRIPTION_LENGTH)}` : signatureOf(listed);
}

function ranked(catalogue: Listed[], query: string): Listed[] {
  const texts = catalogue.map(({ name, tool }) => ({
    title: `${name} ${tool.title ?? ''}`,
    text: [tool.description, ...Object.keys(tool.inputSchema.properties ?? {})].join(' '),
  }));
  return rankBy(query, texts).flatMap((index) => catalogue[index] ?? []);
}

export function describeTools(catalogue: Listed[], goal: string, budget: number, countTokens: CountTokens): string {
  const render = (chosen: Listed[]): string => {
    const left = catalogue.length - chosen.length;
    const note = left > 0 ? [`${left} more tool${left === 1 ? ' is' : 's are'} left out.`] : [];
    return ['Tools:', ...chosen.map(lineOf), ...note].join('\n');
  };
  return catalogue.length > 0 ? fill(ranked(catalogue, goal), render, budget, countTokens) : '';
}

/** A misspelling is caught by its letters and an invented name by its words, which also finds a tool that was left out. */
export function nearestTo(name: string, catalogue: Listed[]): Listed[] {
  const gap = ({ name: listed, tool }: Listed): number =>
    Math.min(...[listed, tool.name].map((other) => distance(other.toLowerCase(), name.toLowerCase())));
  const misspelt = catalogue.filter((listed) => gap(listed) <= name.length / 4).sort((a, b) => gap(a) - gap(b));
  return [...new Set([...misspelt, ...ranked(catalogue, name)])].slice(0, SUGGESTIONS);
}
