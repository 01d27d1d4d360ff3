import type { Entry, Snapshot } from '../page/snapshot.ts';
import type { PageTable } from '../tools/table/table.ts';
import type { BrowserStep } from './step.ts';

/** A step that acts on the browser, with its elements picked. */
export type Action = BrowserStep<Entry>;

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

export interface OpenTab {
  id: number;
  title: string;
  url: string;
}

/** The other ways to look at what a task's tabs hold. None changes anything. */
export interface Reader {
  /** Of the page and its frames, best first. */
  tables(shape?: string): Promise<PageTable[]>;
  /** Scrolls what holds the entry, or the page. False if it did not move. */
  scroll(entry: Entry | undefined, to: 'down' | number): Promise<boolean>;
  /** The file, where the tab shows a PDF. */
  pdf(): Promise<Uint8Array | undefined>;
  /** The web pages that are open in the task's window. */
  openTabs(): Promise<OpenTab[]>;
  snapshotOf(tab: OpenTab): Promise<Snapshot>;
  /** A data URL, with secret fields masked. */
  screenshot(): Promise<string | undefined>;
}

export function failure(error: string, kind?: 'stale' | 'unknown'): Outcome {
  return { ok: false, error, kind };
}
