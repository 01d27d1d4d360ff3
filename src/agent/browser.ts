import type { Entry, Snapshot } from '../page/snapshot.ts';
import type { Step } from './step.ts';

/** A step that acts on the browser, with its elements picked. */
export type Action = Exclude<Step<Entry>, { action: 'use' | 'read' | 'note' | 'ask' | 'fail' | 'done' }>;

export type Outcome =
  | { ok: true; detail?: string }
  | {
      ok: false;
      error: string;
      /** `stale`: the element went before anything was done. `unknown`: it may have happened, so never repeat it. */
      kind?: 'stale' | 'unknown';
    };

/** The tabs of one task. Each call rejects once the task is stopped, and nothing acts afterwards. */
export interface Browser {
  snapshot(): Promise<Snapshot>;
  perform(action: Action): Promise<Outcome>;
  /** Scrolls through lists that draw only their visible rows until `found` holds, else puts them back. */
  explore(found: (page: Snapshot) => boolean): Promise<boolean>;
  highlight(entry?: Entry): Promise<void>;
  /** Whether the user has typed or clicked in the tab since the last call. */
  wasTouched(): Promise<boolean>;
}

export const OK: Outcome = { ok: true };

export function failure(error: string, kind?: 'stale' | 'unknown'): Outcome {
  return { ok: false, error, kind };
}
