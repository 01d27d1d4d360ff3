import { encoderActor } from '../agent/actor/encoder-actor.ts';
import { type Browser, failure, type Outcome, type Reader } from '../agent/browser.ts';
import { DEFAULT_MAX_TURNS } from '../agent/loop.ts';
import type { Task } from '../agent/task.ts';
import { approvingUser } from '../agent/user.ts';
import { type PageNode, type Snapshot, toSnapshot } from '../page/snapshot.ts';

type StoredPage = Omit<Snapshot, 'entries'> & { root?: PageNode };

/** What a browser showed and did for a script. Training data is rendered from this, so it outlives a change of format. */
export interface Recording {
  /** The page at the start and after each action. */
  pages: StoredPage[];
  outcomes: Outcome[];
}

function store({ entries: [root], ...page }: Snapshot): StoredPage {
  return {
    ...page,
    root: root && {
      id: root.id,
      role: root.role,
      name: root.name,
      href: root.href,
      flags: root.flags,
      children: root.children,
    },
  };
}

function restore({ root, ...page }: StoredPage): Snapshot {
  return root ? toSnapshot({ ...page, root }) : { ...page, entries: [] };
}

/** A browser whose page changes only by an action. */
function stepwise(page: () => Snapshot, perform: Browser['perform']): Browser {
  return {
    snapshot: async () => page(),
    explore: async () => false,
    highlight: async () => {},
    wasTouched: async () => false,
    // The actor points at a row to reveal what it misses there. That is no step of a script, so no page follows it.
    perform: async (action) => (action.action === 'hover' ? failure('not recorded') : perform(action)),
  };
}

/** Wraps a browser so that all it does is added to `recording`. */
export async function recorded(browser: Browser, recording: Recording): Promise<Browser> {
  let page = await browser.snapshot();
  recording.pages.push(store(page));
  return stepwise(
    () => page,
    async (action) => {
      const outcome = await browser.perform(action);
      page = await browser.snapshot();
      recording.outcomes.push(outcome);
      recording.pages.push(store(page));
      return outcome;
    },
  );
}

/** A recording holds pages only. */
export const NO_READER: Reader = {
  tables: async () => [],
  scroll: async () => false,
  pdf: async () => undefined,
  openTabs: async () => [],
  snapshotOf: () => Promise.reject(new Error('No other tab was recorded.')),
  screenshot: async () => undefined,
};

export interface Playback {
  browser: Browser;
  /** How many actions have been played. */
  position(): number;
  page(): Snapshot;
}

/** Each action turns to the recording's next page. */
export function playBack({ pages, outcomes }: Recording): Playback {
  const snapshots = pages.map(restore);
  let position = 0;
  const page = (): Snapshot => snapshots[Math.min(position, snapshots.length - 1)] as Snapshot;
  return {
    page,
    position: () => position,
    browser: stepwise(page, async () => outcomes[position++] ?? failure('not recorded')),
  };
}

/** The parts of a task that is played back with nobody watching and nothing kept. */
export function unattended({ browser }: Playback): Omit<Task, 'goal' | 'planner' | 'countTokens'> {
  return {
    browser,
    reader: NO_READER,
    actor: encoderActor(),
    maxTurns: DEFAULT_MAX_TURNS,
    ledger: { get: async () => undefined, set: async () => {}, clear: async () => {} },
    sites: { get: async () => undefined, set: async () => {} },
    user: approvingUser,
    signal: new AbortController().signal,
    patienceMs: 0,
    emit() {},
  };
}
