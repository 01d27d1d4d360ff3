import type { CountTokens } from '../models/language-model.ts';
import { rankUnits, relevanceTo } from './rank.ts';
import { renderTitle, renderUnit, renderUnits } from './render.ts';
import { worthReading } from './repeats.ts';
import { has, type Snapshot } from './snapshot.ts';
import { countControls, type Unit, unitsOf } from './units.ts';
import { clip, fold, holds, quote } from './words.ts';

export const MAX_VIEW_TOKENS = 1000;
export const NO_CHANGE = 'No change.';
/** After this many units in a row that don't fit, the view is full. */
const MAX_MISSES = 6;
const BRIEF_TOKENS = 110;
const GONE_NAMES = 4;

export interface ViewOptions {
  goal: string;
  budget: number;
  countTokens: CountTokens;
}

/** The units of `units` that `others` does not have, counting repeats. */
function without(units: Unit[], others: Unit[]): Unit[] {
  const counts = new Map<string, number>();
  for (const { key } of others) counts.set(key, (counts.get(key) ?? 0) + 1);
  return units.filter(({ key }) => {
    const count = counts.get(key) ?? 0;
    counts.set(key, count - 1);
    return count <= 0;
  });
}

/** Where the goal calls a control by one of its other names, the view does too. */
function inGoalsWords(page: Snapshot, goal: string): Snapshot {
  const folded = fold(goal);
  const entries = page.entries.map((entry) => {
    const alias = entry.aliases?.find((name) => name.length > 3 && holds(folded, fold(name)));
    return alias && !holds(fold(entry.name), fold(alias)) && !holds(folded, fold(entry.name))
      ? { ...entry, name: alias }
      : entry;
  });
  return { ...page, entries };
}

function describeRest(left: Unit[], cut: boolean): string[] {
  const controls = countControls(left);
  const texts = left.reduce((sum, { parts }) => sum + parts.length, 0) - controls;
  const rest = left.length > 0 ? [`(Left out: ${controls} controls, ${texts} texts.)`] : [];
  return cut ? [...rest, '(The page is too large, and its end was not read.)'] : rest;
}

function describeGone(gone: Unit[]): string[] {
  const names = gone
    .slice(0, GONE_NAMES)
    .map(({ parts }) => quote(clip((parts.find(({ name }) => name) ?? parts[0]).name, 30)));
  const more = gone.length > GONE_NAMES ? ` and ${gone.length - GONE_NAMES} more` : '';
  return gone.length > 0 ? [`Gone: ${names.join(', ')}${more}`] : [];
}

/** What one task's planner reads of its pages: first a view within the budget, then only what has changed. */
export class Viewer {
  readonly #options: ViewOptions;
  #last?: { page: Snapshot; units: Unit[] };
  /** The keys of the units that the planner has read. */
  #read = new Set<string>();

  constructor(options: ViewOptions) {
    this.#options = { ...options, budget: Math.min(options.budget, MAX_VIEW_TOKENS) };
  }

  view(page: Snapshot): string {
    this.#last = undefined;
    this.#read = new Set();
    return this.change(page);
  }

  /**
   * After the planner has `scrolled`, what came onto the screen counts as a change too. A `brief` view is enough to
   * see that the last step has worked.
   */
  change(page: Snapshot, { scrolled = false, brief = false } = {}): string {
    const budget = brief ? Math.min(BRIEF_TOKENS, this.#options.budget) : this.#options.budget;
    if (page.dialog) return `A ${page.dialog.type} dialog is open: ${quote(clip(page.dialog.message, 200))}`;
    const units = unitsOf(inGoalsWords(page, this.#options.goal));
    const last = this.#last;
    this.#last = { page, units };
    const title = renderTitle(page, 80);
    if (!last) return this.#fit(page, budget, [title], units);

    const added = without(units, last.units);
    const isNew = new Set(added);
    if (title !== renderTitle(last.page, 80) || (page.url !== last.page.url && added.length > 0)) {
      return this.#fit(page, budget, [title], worthReading(page, units, isNew, this.#options.goal));
    }

    const wasOnScreen = new Set(last.units.filter(({ parts }) => !has(parts[0], 'offscreen')).map(({ key }) => key));
    const cameIntoView = (unit: Unit): boolean =>
      !has(unit.parts[0], 'offscreen') && !wasOnScreen.has(unit.key) && !this.#read.has(unit.key);
    const changed = new Set(added.flatMap(({ parts }) => parts.map(({ id }) => id)));
    const gone = describeGone(
      without(last.units, units).filter(({ parts }) => !parts.some(({ id }) => changed.has(id))),
    );
    const shown = scrolled ? units.filter((unit) => isNew.has(unit) || cameIntoView(unit)) : added;
    if (shown.length > 0) return this.#fit(page, budget, [...gone, 'New:'], shown);
    return gone[0] ?? NO_CHANGE;
  }

  #fit(page: Snapshot, budget: number, head: string[], units: Unit[]): string {
    const { goal, countTokens } = this.#options;
    const relevance = relevanceTo(
      goal,
      units.flatMap(({ parts }) => parts),
    );
    const ranked = rankUnits(units, relevance);
    // In some scripts a title alone could fill a small budget.
    const lead = countTokens(head.join('\n')) > budget / 3 ? head.map((line) => clip(line, budget / 12)) : head;
    const taken = new Set<Unit>();
    const render = (): string => {
      const rest = describeRest(
        ranked.filter((unit) => !taken.has(unit)),
        page.cut,
      );
      return [...lead, ...renderUnits([...taken], relevance), ...rest].join('\n');
    };

    let room = budget - countTokens(render());
    let misses = 0;
    for (const unit of ranked) {
      const cost = countTokens(renderUnit(unit, relevance)) + 1;
      if (cost > room && ++misses > MAX_MISSES) break;
      if (cost > room) continue;
      taken.add(unit);
      room -= cost;
    }
    // Markers and joined lines make the sum above an estimate.
    let text = render();
    for (const unit of [...taken].reverse()) {
      if (countTokens(text) <= budget) break;
      taken.delete(unit);
      text = render();
    }
    for (const { key } of taken) this.#read.add(key);
    return text;
  }
}
