import { describe } from '../page/render.ts';
import { type Entry, has, type Snapshot } from '../page/snapshot.ts';
import { closest } from '../page/structure.ts';
import { clip, fold, holds, quote } from '../page/words.ts';
import { HOLDS_BACK, omittedClick, omittedEntry } from './omissions.ts';
import { type Step, targetOf } from './step.ts';

/** A step that acted on the browser or tried to. */
export interface Attempt {
  step: Step;
  /** The step as the user saw it. */
  shown: string;
  error?: string;
  /** The page before it, if its element was found. */
  before?: Snapshot;
}

const SENDS =
  /\b(submit|send|save|create|post|publish|register|apply|book|order|update|confirm|search|(sign|log) ?(in|up))\b/;
const COMPLAINS =
  /\b(error|invalid|required|failed|incorrect|wrong|must|cannot|cant|couldnt|could not|denied|unable|not valid|already (exists|taken|in use))\b/;
const ASKS = /^(are you sure|do you really|really (delete|remove))\b/;
const PASSIVE = new Set<Step['action']>(['scroll', 'hover', 'read', 'note', 'ask', 'summarise']);

function complaintIn(page: Snapshot, before: Snapshot): string | undefined {
  const isComplaint = (entry: Entry): boolean =>
    COMPLAINS.test(fold(entry.name)) && closest(entry, ({ role }) => role === 'alert') !== undefined;
  const old = new Set(before.entries.map(({ id, name, problem }) => id + name + problem));
  const fresh = page.entries.filter(({ id, name, problem }) => !old.has(id + name + problem));
  const invalid =
    fresh.find(({ problem }) => problem) ?? page.entries.find((entry) => entry.problem && has(entry, 'edited'));
  if (invalid) return `${describe(invalid)} is invalid: ${quote(clip(invalid.problem ?? '', 100))}`;
  const question = fresh.find(({ name }) => ASKS.test(fold(name)) && name.includes('?'));
  if (question) return `the page asks ${quote(clip(question.name, 140))}`;
  const alert = fresh.find(isComplaint);
  return alert && `the page says ${quote(clip(alert.name, 140))}`;
}

/** What a step enters, if it is one that fills something in. */
function entered(step: Step): string | undefined {
  if (step.action === 'type') return step.text;
  if (step.action === 'select') return step.option;
  if (step.action === 'upload') return step.file;
  return step.action === 'check' ? step.target.name : undefined;
}

/** A failed entry is made good only by a later step with the same value or the same field. */
function unmetEntry(goal: string, attempts: Attempt[]): Attempt | undefined {
  const wordsIn = (step: Step): string[] =>
    [entered(step), targetOf(step)?.name].flatMap((text) => (text ? fold(text) : []));
  return attempts.find(({ step, error, before }, index) => {
    const value = entered(step);
    // A field that the page lacks, for a value that the goal lacks, was only the planner's guess.
    if (!error || value === undefined || !(before || holds(fold(goal), fold(value)))) return false;
    const later = attempts.slice(index + 1).flatMap((attempt) => (attempt.error ? [] : wordsIn(attempt.step)));
    return !wordsIn(step).some((words) => later.some((other) => holds(other, words) || holds(words, other)));
  });
}

/** What speaks against calling the task done, as far as code can tell. */
export function doubtAboutDone(goal: string, attempts: Attempt[], page: Snapshot, answer?: string): string | undefined {
  if (page.dialog) return 'a dialog is still open';
  const last = attempts.findLast(({ step }) => !PASSIVE.has(step.action));
  if (!last) return undefined;
  const unfinished = attempts.findLast(({ step }) => step.action === 'each')?.error;
  if (unfinished) return `not every row was done: ${unfinished}`;
  if (last.error) {
    // A question can be answered from the page although a step on the way to it failed.
    const isQuestion = /\?|^(what|which|who|when|where|why|how|find|tell)\b/i.test(goal.trim());
    const isBacked = answer && holds(fold(page.entries.map(({ name }) => name).join(' ')), fold(answer));
    return isQuestion && isBacked ? undefined : `the last step failed: ${last.error}`;
  }
  const unmet = unmetEntry(goal, attempts);
  if (unmet) return `a step failed and was not made good: ${unmet.error}`;
  const complaint = last.before && complaintIn(page, last.before);
  if (complaint) return complaint;

  const click = omittedClick(goal, attempts, page);
  if (click) return `the goal also names ${describe(click)}`;
  // After sending, a page may have emptied its form, so it is judged as it was before.
  const entry = last.before && last.step.action === 'click' && omittedEntry(goal, attempts, last.before);
  if (entry) return `the goal also names ${describe(entry)}`;

  const { step } = last;
  const wasEdit = step.action === 'select' || step.action === 'check' || (step.action === 'type' && !step.submit);
  const unsent = page.entries.find((entry) => has(entry, 'submits') && has(entry, 'edited') && !has(entry, 'searches'));
  // Words in the labels and values of steps are not the goal's verbs.
  const verbs = fold(goal.replace(/(?<!(click|press|hit|tap)( on)?( the)? )"[^"]*"/gi, ''));
  return wasEdit && unsent && SENDS.test(verbs) && !HOLDS_BACK.test(verbs)
    ? `the form has not been sent with ${describe(unsent)}`
    : undefined;
}
