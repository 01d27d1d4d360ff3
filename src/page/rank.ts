import { DIALOGS, FIELDS, FRAMING, NOTICES, POPUPS, TOGGLES } from './roles.ts';
import { type Entry, has } from './snapshot.ts';
import { isControl } from './structure.ts';
import type { Unit } from './units.ts';
import { fold, holds, termsOf } from './words.ts';

/** Above anything that the goal's words can earn. */
const URGENT = 30;

function priorOf(entry: Entry): number {
  if (entry.problem) return URGENT;
  if (FIELDS.has(entry.role) || has(entry, 'submits')) return 3;
  if (TOGGLES.has(entry.role) || entry.role === 'tab') return 2;
  if (entry.role === 'heading' || entry.parent?.role === 'heading') return 1.7;
  if (entry.role === 'button') return 1.5;
  if (isControl(entry)) return 1.1;
  return entry.role === 'text' ? 0.7 : 0.1;
}

function urgencyOf({ region }: Unit): number {
  if (!region || FRAMING.has(region.role)) return 0;
  if (NOTICES.has(region.role)) return region.role === 'alert' ? URGENT + 10 : 6;
  return DIALOGS.has(region.role) || POPUPS.has(region.role) ? URGENT : 0;
}

/** Scores how much a text has to do with the goal. A word or a name counts for less the more often the page has it. */
export function relevanceTo(goal: string, entries: Entry[]): (entry: Entry) => number {
  const goalTerms = new Set(termsOf(goal));
  const foldedGoal = fold(goal);
  const counts = new Map<string, number>();
  const matches = new Map<string, string[]>();
  const count = (key: string): unknown => counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const { name } of entries) {
    const terms = matches.get(name) ?? [...new Set(termsOf(name))].filter((term) => goalTerms.has(term));
    matches.set(name, terms);
    terms.forEach(count);
    if (terms.length > 0) count(` ${name}`);
  }
  const rarity = (key: string): number => 1 / Math.sqrt(counts.get(key) ?? 1);

  return (entry) => {
    const terms = matches.get(entry.name) ?? [];
    if (terms.length === 0) return 0;
    const shared = Math.min(5, 2 * terms.reduce((sum, term) => sum + rarity(term), 0));
    const named = entry.name.length <= goal.length && holds(foldedGoal, fold(entry.name));
    return shared * (isControl(entry) ? 1 : 0.6) + (named ? 6 * rarity(` ${entry.name}`) : 0);
  };
}

/** Best first. */
export function rankUnits(units: Unit[], relevance: (entry: Entry) => number): Unit[] {
  let position = 0;
  const scored = units.map((unit) => {
    const { parts, region } = unit;
    const framing = region !== undefined && FRAMING.has(region.role);
    const onScreen = !has(parts[0], 'offscreen');
    // The start of the content tells what page this is, and holds the first of any results.
    const early = !framing && onScreen && parts.some(({ role }) => role !== 'img') ? 3 / (1 + position++ / 8) : 0;
    const weight = parts.some(isControl) ? 0.7 : 0.2;
    const prior = Math.max(...parts.map(priorOf)) * (framing ? weight : 1);
    const related = Math.min(
      16,
      parts.reduce((sum, part) => sum + relevance(part), 0),
    );
    return { unit, score: urgencyOf(unit) + related + prior + early + (onScreen ? 0.8 : 0) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ unit }) => unit);
}
