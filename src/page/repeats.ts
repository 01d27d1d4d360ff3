import { FIELDS, FRAMING } from './roles.ts';
import { type Entry, has, type Snapshot } from './snapshot.ts';
import { itemOf } from './structure.ts';
import type { Unit } from './units.ts';
import { fold, holds } from './words.ts';

/** A link that keeps this page's search, as a filter or a sort order does, is not one of its results. */
function refinesSearch({ url }: Snapshot, { href }: Entry, goal: string): boolean {
  if (!href || !URL.canParse(href) || !URL.canParse(url)) return false;
  const [here, there] = [new URL(url), new URL(href)];
  const isQuery = (value: string): boolean => /\p{L}/u.test(value) && holds(goal, fold(value));
  const queries = [...here.searchParams].filter(
    ([name, value]) => /^(q|s|query|search|term|keywords?)$/i.test(name) && isQuery(value),
  );
  return queries.some(([name, value]) => there.searchParams.get(name) === value);
}

/** Leaves out of a new page what the planner has read on the last, such as the site's frame, unless the goal names it. */
export function worthReading(page: Snapshot, units: Unit[], isNew: Set<Unit>, goal: string): Unit[] {
  const folded = fold(goal);
  const isNamed = (entry: Entry): boolean => entry.name !== '' && holds(folded, fold(entry.name).replace(/ \d+$/, ''));
  return units.filter((unit) => {
    const { parts, region } = unit;
    if (parts.some(isNamed)) return true;
    if (parts.every((part) => refinesSearch(page, part, folded))) return false;
    if (isNew.has(unit)) return true;
    if (region && FRAMING.has(region.role)) return false;
    // A search's results may have been in the list before it, and a wizard's pages share their buttons.
    return (
      unit.isRow ||
      parts.some(
        (part) => FIELDS.has(part.role) || has(part, 'submits') || (part.role === 'link' && itemOf(page, part)),
      )
    );
  });
}
