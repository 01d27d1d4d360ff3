import { FIELDS, FRAMING, NOTICES } from './roles.ts';
import { type Entry, has, type Snapshot, STATES } from './snapshot.ts';
import { inside, isContent, isControl, isItem, isLayer } from './structure.ts';

/** What a view shows or leaves out as a whole: one control or text, or one row of them. */
export interface Unit {
  parts: [Entry, ...Entry[]];
  isRow: boolean;
  /** The dialog, open menu, message or navigation that it lies in. */
  region?: Entry;
  /** Equal for units that read the same. */
  key: string;
}

const MAX_CARD_PARTS = 12;
const MAX_ROW_PARTS = 60;

function isShown(entry: Entry): boolean {
  // Separators and a heading's permalink say nothing.
  if (entry.role === 'text' && /^[\p{P}|»›>\s]+$/u.test(entry.name)) return false;
  return (
    isContent(entry) &&
    !/^(iframe|document)$/.test(entry.role) &&
    !(entry.role === 'link' && /^[¶§#]$/.test(entry.name))
  );
}

function keyOf(entry: Entry): string {
  return [entry.role, entry.name, entry.value, entry.problem, STATES.filter((state) => has(entry, state))].join('|');
}

function rowParts(page: Snapshot, box: Entry): Entry[] {
  if (!isItem(box) || box.end - box.index > 2 * MAX_ROW_PARTS) return [];
  const within = inside(page, box);
  const parts = within.filter(isShown);
  if (
    parts.length < 2 ||
    within.some((entry) => entry.role === 'row' || NOTICES.has(entry.role) || has(entry, 'modal'))
  )
    return [];
  if (box.role === 'row') return parts.length <= MAX_ROW_PARTS ? parts : [];
  const isSection =
    parts.filter(({ role }) => FIELDS.has(role)).length > 1 || within.some(({ role }) => /^(list|form)$/.test(role));
  return parts.filter(({ role }) => role !== 'img').length <= MAX_CARD_PARTS && !isSection ? parts : [];
}

export function unitsOf(page: Snapshot): Unit[] {
  const units: Unit[] = [];
  const regions = new Map<number | undefined, Entry | undefined>();
  let rowEnd = 0;
  for (const entry of page.entries) {
    if (entry.index < rowEnd) continue;
    const outer = regions.get(entry.parent?.index);

    const region =
      isLayer(entry) || NOTICES.has(entry.role) ? entry : (outer ?? (FRAMING.has(entry.role) ? entry : undefined));
    if (entry.children) regions.set(entry.index, region);

    const row = region === entry ? [] : rowParts(page, entry);
    if (row.length > 0) rowEnd = entry.end;
    const [first, ...rest] = row.length > 0 ? row : [entry].filter(isShown);
    if (first)
      units.push({
        parts: [first, ...rest],
        isRow: rest.length > 0,
        region,
        key: [first, ...rest].map(keyOf).join('\n'),
      });
  }
  return units;
}

export function countControls(units: Unit[]): number {
  return units.reduce((sum, { parts }) => sum + parts.filter(isControl).length, 0);
}
