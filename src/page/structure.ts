import { CONTROLS, DIALOGS, FRAMING, POPUPS } from './roles.ts';
import { type Entry, has, type Snapshot } from './snapshot.ts';
import { clip } from './words.ts';

const ITEM_ROLES = new Set(['row', 'listitem', 'article']);

export function closest(entry: Entry | undefined, test: (entry: Entry) => boolean): Entry | undefined {
  let current = entry;
  while (current && !test(current)) current = current.parent;
  return current;
}

export function contains(outer: Entry, inner: Entry): boolean {
  return outer.index <= inner.index && inner.index < outer.end;
}

export function inside(page: Snapshot, entry: Entry): Entry[] {
  return page.entries.slice(entry.index + 1, entry.end);
}

/** A clickable card is not one: each of its parts is a control, and says better what a click is for. */
export function isControl(entry: Entry): boolean {
  return CONTROLS.has(entry.role) && !(entry.children && has(entry, 'implied'));
}

/** Something that a person sees for itself, unlike the boxes that hold such things. */
export function isContent(entry: Entry): boolean {
  return isControl(entry) || (!entry.children && entry.name !== '');
}

export function isItem(entry: Entry): boolean {
  return entry.children !== undefined && (ITEM_ROLES.has(entry.role) || has(entry, 'repeated'));
}

/** A dialog or an open menu. */
export function isLayer(box: Entry): boolean {
  return DIALOGS.has(box.role) || (POPUPS.has(box.role) && has(box, 'modal'));
}

export function layerOf(entry: Entry): Entry | undefined {
  return closest(entry, isLayer);
}

export function isFraming(entry: Entry): boolean {
  return closest(entry, ({ role }) => FRAMING.has(role)) !== undefined;
}

const nameCounts = new WeakMap<Snapshot, Map<string, number>>();

function countOf(page: Snapshot, name: string): number {
  let counts = nameCounts.get(page);
  if (!counts) {
    counts = new Map();
    for (const entry of page.entries) counts.set(entry.name, (counts.get(entry.name) ?? 0) + 1);
    nameCounts.set(page, counts);
  }
  return counts.get(name) ?? 0;
}

/** The row, card or list item that the entry lies in, passing over boxes whose words every row has, such as toolbars. */
export function itemOf(page: Snapshot, entry: Entry): Entry | undefined {
  const namesakes = Math.max(2, countOf(page, entry.name));
  const tellsApart = (part: Entry): boolean =>
    part !== entry &&
    isContent(part) &&
    (!isControl(part) || countOf(page, part.name) < namesakes) &&
    !/^(button|img)$/.test(part.role);
  const item = closest(entry.parent, (box) => isItem(box) && (isLarge(box) || inside(page, box).some(tellsApart)));
  return item && !isLarge(item) ? item : undefined;
}

function isLarge(box: Entry): boolean {
  return box.end - box.index > 60;
}

/** What tells a control from its namesakes: its row or card, else its group or heading. */
export function contextOf(page: Snapshot, entry: Entry): string {
  const item = itemOf(page, entry);
  const parts = item ? inside(page, item).filter((part) => part !== entry && isContent(part)) : [];
  const words = parts.filter((part) => !/^(button|img)$/.test(part.role)).map((part) => part.name);
  const group = closest(entry.parent, (box) => box.name !== '');
  const heading = entry.heading && (!group || contains(group, entry.heading)) ? entry.heading : group;
  return clip(words.join(' ') || heading?.name || '', 200);
}
