import { FIELDS } from '../../page/roles.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { isContent } from '../../page/structure.ts';
import type { Use } from './fitness.ts';
import { labelMatcher } from './label-match.ts';

/** An editor's toolbars stand between it and its caption. */
const MAX_GAP = 120;

const withoutDigits = (entry: Entry | undefined): string | undefined => entry?.name.replace(/\d/g, '');

/** Whether its own name, if any, comes from its library and not from the page, as "Digit 1" or "Rich text area" do. */
function isAnonymous(page: Snapshot, field: Entry): boolean {
  const isEditor = field.role === 'textbox' && field.input === undefined;
  const startsRow = [1, 2].every((step) => withoutDigits(page.entries[field.index + step]) === withoutDigits(field));
  return field.name === '' || isEditor || startsRow;
}

function fieldAfter(page: Snapshot, caption: Entry, use: Use): Entry | undefined {
  const end = Math.min(caption.index + MAX_GAP, caption.children ? caption.end : (caption.parent?.end ?? 0));
  const following = page.entries
    .slice(caption.index + 1, end)
    .filter((entry) => isContent(entry) && entry.name !== caption.name);
  const [next] = following;
  if (use === 'select')
    return next?.role === 'button' && (has(next, 'implied') || has(next, 'discloses')) ? next : undefined;
  const field = following.find(({ role }) => FIELDS.has(role) || role === 'text' || role === 'heading');
  return field && FIELDS.has(field.role) && isAnonymous(page, field) ? field : undefined;
}

/** The field that a heading, legend or line of text introduces, where the page has not tied the two together. */
export function captionedField(page: Snapshot, label: string, use: Use): Entry | undefined {
  if (use !== 'type' && use !== 'select') return undefined;
  const match = labelMatcher(label);
  const captions = page.entries.filter((entry) => /^(text|heading|group)$/.test(entry.role) && match(entry) >= 0.9);
  const [field, ...others] = new Set(captions.flatMap((caption) => fieldAfter(page, caption, use) ?? []));
  return others.length === 0 ? field : undefined;
}
