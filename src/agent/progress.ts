import type { Snapshot } from '../page/snapshot.ts';
import { has } from '../page/snapshot.ts';
import { isControl } from '../page/structure.ts';
import { clip } from '../page/words.ts';
import type { Attempt } from './completion.ts';
import { formatStep } from './language/format.ts';
import type { Step } from './step.ts';

const RECAP_STEPS = 12;
const RECAP_NOTES = 20;

/** What a task has done and learnt so far. */
export class Progress {
  readonly attempts: Attempt[] = [];
  readonly notes: string[] = [];
  /** The ids of the fields that the planner has been told it left out. */
  readonly warnedOf = new Set<string>();
  stepCount = 0;
  readonly #tried = new Map<string, number>();

  /** How often these steps have now been planned on a page in this state. */
  countRepeats(page: Snapshot, steps: Step[]): number {
    // Text counts too, since a counter may be all that a step changes. A clock then hides a loop from this, but not from the turn limit.
    const state = page.entries.map((entry) => [
      entry.name,
      entry.value,
      isControl(entry) ? entry.flags.filter((flag) => flag !== 'focused') : has(entry, 'offscreen'),
    ]);
    const key = JSON.stringify([steps, page.url, page.dialog, state]);
    const count = (this.#tried.get(key) ?? 0) + 1;
    this.#tried.set(key, count);
    return count;
  }

  get doneSteps(): string[] {
    return this.attempts
      .filter(({ step, error }) => !error && step.action !== 'note')
      .map(({ step }) => formatStep(step));
  }

  /** A sentence to add to why a task failed, with its leading space. */
  get lastObstacle(): string {
    const error = this.attempts.at(-1)?.error;
    return error ? ` The last step failed: ${error}.` : '';
  }

  recap(): string[] {
    const notes = this.notes.slice(-RECAP_NOTES).map((note) => `Note: ${clip(note, 200)}`);
    return [...notes, ...this.doneSteps.slice(-RECAP_STEPS).map((step) => `Did: ${clip(step, 120)}`)];
  }
}
