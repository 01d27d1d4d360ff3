// What a planner that `plansRest` is told is left to do.
import type { Snapshot } from '../page/snapshot.ts';
import { isControl } from '../page/structure.ts';
import { fold, quote } from '../page/words.ts';

const CHORE =
  /^(please )?(summari[sz]e|compare|count the|add up|how many)\b|\b(as|to|in|into) (a )?(csv|spreadsheet)\b|\bfor (each|every)\b|\b(with|from|using) my details\b/;

/** Whether the goal plainly asks for a chore. The built-in planner knows none, and would click something instead. */
export function needsChore(goal: string): boolean {
  return CHORE.test(fold(goal.replace(/"[^"]*"|“[^”]*”/g, '')));
}

/** "Click Settings, then Members" leaves a bare label, which means the same as a click on it. */
export function todoAfter(plan: string[], page: Snapshot): string {
  const rest = plan.join(' ');
  const words = fold(rest).replace(/^(then|and) /, '');
  const named = rest && page.entries.find((entry) => isControl(entry) && fold(entry.name) === words);
  return named ? `click ${quote(named.name)}` : rest;
}

/** A doubt that ends by naming a button is met by clicking it. */
export function todoToMeet(doubt: string): string | undefined {
  const button = /(?:names|sent with) (button ".*")$/.exec(doubt)?.[1];
  return button && `click ${button}`;
}
