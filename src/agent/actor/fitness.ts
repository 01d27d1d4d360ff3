import { CONTROLS, FIELDS, TOGGLES } from '../../page/roles.ts';
import { type Entry, has } from '../../page/snapshot.ts';
import { isControl } from '../../page/structure.ts';
import type { Step } from '../step.ts';

/** What an element is wanted for: a verb, or being the place where a drag ends. */
export type Use = Step['action'] | 'drop';

export function isPickable(entry: Entry): boolean {
  return entry.role !== 'document' && (entry.name !== '' || CONTROLS.has(entry.role) || has(entry, 'scrolls'));
}

function forClick(entry: Entry): number {
  if (isControl(entry)) return FIELDS.has(entry.role) ? 0.93 : 1;
  if (CONTROLS.has(entry.role)) return 0.9;
  // Any text may have a listener that nothing gives away.
  if (entry.role === 'text' || entry.role === 'img') return 0.77;
  return entry.role === 'heading' ? 0.7 : 0.65;
}

/** From 0 to 1: how well the element suits the use. */
export function fitnessFor(use: Use, entry: Entry): number {
  const { role } = entry;
  switch (use) {
    case 'type':
      if (FIELDS.has(role)) return 1;
      if (role !== 'button' || has(entry, 'submits')) return 0;
      // It may open a list or a calendar.
      return has(entry, 'discloses') ? 0.7 : 0.61;
    case 'select':
      if (role === 'combobox') return 1;
      if (FIELDS.has(role) || /^(listbox|radiogroup)$/.test(role) || has(entry, 'discloses')) return 0.93;
      return role === 'group' || (role === 'button' && !has(entry, 'submits')) ? 0.8 : 0;
    case 'check':
      if (TOGGLES.has(role) || has(entry, 'checked') || has(entry, 'unchecked')) return 1;
      return role === 'option' ? 0.9 : 0;
    case 'upload':
      if (entry.input === 'file') return 1;
      return has(entry, 'submits') || FIELDS.has(role) ? 0 : 0.9 * forClick(entry);
    case 'scroll':
      if (has(entry, 'scrolls')) return 1;
      return entry.children ? 0.9 : 0.8;
    case 'drop':
      return entry.children || role === 'list' ? 1 : 0.9;
    case 'press':
      return FIELDS.has(role) ? 1 : 0.9 * forClick(entry);
    default:
      return forClick(entry);
  }
}

/** People and planners mix up roles of one family, but don't call plain text a button. */
export function fitnessAs(role: string | undefined, entry: Entry): number {
  if (!role || role === entry.role) return 1;
  if ([FIELDS, TOGGLES].some((family) => family.has(role) && family.has(entry.role))) return 0.97;
  return CONTROLS.has(role) && !CONTROLS.has(entry.role) && !/^(img|listbox|radiogroup)$/.test(entry.role) ? 0.5 : 0.92;
}
