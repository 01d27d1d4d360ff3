import { describe } from '../../page/render.ts';
import { FIELDS } from '../../page/roles.ts';
import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest, contextOf, inside, itemOf } from '../../page/structure.ts';
import { clip, quote } from '../../page/words.ts';
import { formatWith } from '../language/format.ts';
import { type Step, targetOf } from '../step.ts';
import { addressOf } from './classify.ts';

export const SECRET_MASK = '••••';

/** Differs whenever the element, its row, its document or the step's values do. */
export function fingerprint(page: Snapshot, step: Step<Entry>): string {
  const ofElement = (entry: Entry): string =>
    JSON.stringify([
      entry.id,
      entry.role,
      entry.name,
      entry.href,
      has(entry, 'submits'),
      has(entry, 'secret'),
      itemOf(page, entry) && contextOf(page, entry),
    ]);
  const focused = step.action === 'press' && page.entries.find((entry) => has(entry, 'focused'))?.id;
  return [
    formatWith(step, ofElement),
    addressOf(page, targetOf(step)),
    page.dialog?.message,
    focused,
    sentBy(page, step),
  ].join('\n');
}

/** A step as the user sees it: with the element that was really picked, and without secrets. */
export function describeStep(page: Snapshot, step: Step<Entry>): string {
  const ofElement = (entry: Entry): string => {
    const hasNamesake = page.entries.some(
      (other) =>
        other !== entry &&
        other.name === entry.name &&
        other.role === entry.role &&
        (!entry.href || other.href !== entry.href),
    );
    const place = hasNamesake && contextOf(page, entry);
    return place ? `${describe(entry)} beside ${quote(clip(place, 60))}` : describe(entry);
  };
  const shown = step.action === 'type' && has(step.target, 'secret') ? { ...step, text: SECRET_MASK } : step;
  const dialog = step.action === 'dialog' && page.dialog ? ` the dialog ${quote(clip(page.dialog.message, 200))}` : '';
  return formatWith(shown, ofElement) + dialog;
}

/** What the form holds that a step would send, a line for each field. */
export function sentBy(page: Snapshot, step: Step<Entry>): string[] {
  const target = targetOf(step);
  const sends = step.action === 'type' ? step.submit : step.action === 'click' && has(step.target, 'submits');
  const form = sends ? closest(target, ({ role }) => role === 'form') : undefined;
  return (form ? inside(page, form) : []).flatMap((field) => {
    if (has(field, 'checked')) return `${field.name}: yes`;
    return field.value && field !== target && (FIELDS.has(field.role) || field.input === 'file')
      ? `${field.name}: ${field.value}`
      : [];
  });
}
