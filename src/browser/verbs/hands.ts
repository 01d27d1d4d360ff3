import { describe } from '../../page/render.ts';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import type { Field } from '../content-api.ts';
import { unlessInterrupted } from '../frame.ts';
import type { Effect, SettleOptions } from '../settle.ts';
import type { Tab } from '../tab.ts';

/** What a verb works with, for the length of one step. */
export interface Hands {
  tab: Tab;
  /** How long to wait for an element to become usable. */
  patienceMs: number;
  /** Waits until the tab is at rest, and tells what has happened since the step began. */
  settle(options?: SettleOptions): Promise<Effect>;
}

/** Ends a step from anywhere inside a verb. The task's tabs turn it into an outcome. */
export class StepFailure extends Error {
  readonly kind?: 'stale' | 'unknown';

  constructor(subject: Entry | string, cause: string, kind?: 'stale' | 'unknown') {
    super(`${typeof subject === 'string' ? subject : describe(subject)} ${cause}`);
    this.kind = kind;
  }
}

export function refuse(subject: Entry | string, cause: string): never {
  throw new StepFailure(subject, cause);
}

/** Undefined once the field has left the page. */
export async function fieldOf({ tab }: Hands, entry: Entry): Promise<Field | undefined> {
  const read = async (): Promise<Field | undefined> => {
    const frame = tab.frames.of(entry.id);
    return (await frame.call('field', entry.id)) ?? frame.call('read').then(() => frame.call('field', entry.id));
  };
  return read().catch(unlessInterrupted);
}

/** Reads the page until `pick` finds something in it, for at most `ms`. */
export async function lookFor<T>(
  { tab }: Hands,
  ms: number,
  pick: (page: Snapshot) => T | undefined,
): Promise<T | undefined> {
  const deadline = performance.now() + ms;
  for (;;) {
    const found = pick(await tab.snapshot());
    if (found !== undefined || performance.now() > deadline) return found;
    await tab.pause(40);
  }
}
