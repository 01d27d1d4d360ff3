// A small planner drops one of several things that a goal asks for. Where the goal names controls, code can tell.

import { FIELDS } from '../page/roles.ts';
import { type Entry, has, type Snapshot } from '../page/snapshot.ts';
import { isControl, isFraming } from '../page/structure.ts';
import { fold, holds } from '../page/words.ts';
import type { Attempt } from './completion.ts';
import { formatStep } from './language/format.ts';
import { isEdit } from './step.ts';

export const HOLDS_BACK = /\b(dont|do not|not yet|without|never|unsent|unsaved|draft|leave|except|if|unless)\b/;
const TICKS = /\b(tick|check|enable|(turn|switch) on)\b/;
const UNTICKS = /\b(untick|uncheck|disable|off|clear)\b/;

/** The controls whose whole label is in the goal, and in no step that has run. */
function namedButUnused(goal: string, attempts: Attempt[], page: Snapshot): Entry[] {
  const done = attempts.filter(({ error }) => !error);
  if (HOLDS_BACK.test(goal) || done.some(({ step }) => step.action === 'each')) return [];
  const used = fold(done.map(({ step, shown }) => `${formatStep(step)} ${shown.split(' beside ')[0]}`).join(' '));
  const isUnused = (name: string): boolean => name.length > 2 && holds(goal, name) && !holds(used, name);
  return page.entries.filter(
    (entry) => isControl(entry) && !isFraming(entry) && !has(entry, 'disabled') && isUnused(fold(entry.name)),
  );
}

/** An empty field or an unticked box that the goal names, on a page where others have been filled in. */
export function omittedEntry(goal: string, attempts: Attempt[], page: Snapshot): Entry | undefined {
  const wasEditedHere = ({ step, before, error }: Attempt): boolean =>
    !error && isEdit(step) && before?.entries[0]?.id === page.entries[0]?.id;
  if (!attempts.some(wasEditedHere)) return undefined;
  const words = fold(goal);
  return namedButUnused(words, attempts, page).find((entry) => {
    if (entry.role === 'checkbox') return has(entry, 'unchecked') && TICKS.test(words) && !UNTICKS.test(words);
    // In "send a message", the word is not the field's label.
    const isThing = new RegExp(`\\b(an?|new) ${fold(entry.name)}\\b`).test(words);
    return FIELDS.has(entry.role) && !entry.value && !has(entry, 'searches') && !isThing;
  });
}

/** A button that the goal says to click. */
export function omittedClick(goal: string, attempts: Attempt[], page: Snapshot): Entry | undefined {
  const words = fold(goal);
  const isAskedFor = ({ role, name }: Entry): boolean =>
    role === 'button' &&
    new RegExp(`\\b(click|press|hit|tap)( on)?( the)? ${fold(name)}($| (button|and|then|to|please)\\b)`).test(words);
  const wasSubmitted = attempts.some(({ step, error }) => !error && (step.action === 'press' || 'submit' in step));
  return wasSubmitted ? undefined : namedButUnused(words, attempts, page).find(isAskedFor);
}
