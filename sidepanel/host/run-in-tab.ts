import browser from 'webextension-polyfill';
import type { Emit, TaskResult } from '../../src/agent/events.ts';
import { runTask, unstarted } from '../../src/agent/loop.ts';
import { modelPlanner } from '../../src/agent/planner.ts';
import type { Order } from '../../src/agent/task.ts';
import type { User } from '../../src/agent/user.ts';
import { tabReader } from '../../src/browser/tab-reader.ts';
import { TaskTabs } from '../../src/browser/task-tabs.ts';
import type { ToolServer } from '../../src/tools/toolbox.ts';
import { sitePermissions } from './database.ts';
import { ledger } from './ledger.ts';
import type { Models } from './models.ts';
import { connectToolbox } from './tools.ts';

const LOCK = 'tiller-task';
/** The planner chose its step on a fresh view, so an element is waited for only briefly. */
const PATIENCE_MS = 2500;

export interface TaskRequest extends Order {
  tabId: number;
  /** Loaded in the tab first, if given. */
  url?: string;
  toolServers: ToolServer[];
  models: Models;
  /** `signal` aborts on Stop and when the task loses its tab, and must end whatever the user is being asked. */
  user(signal: AbortSignal): User;
  emit: Emit;
  stop: AbortSignal;
}

/** Runs one task, holding a lock across all windows. It never rejects, and always emits `finished`. */
export async function runInTab(request: TaskRequest): Promise<TaskResult> {
  const { tabId, files, models, stop } = request;
  const tabs = new TaskTabs(tabId, stop, { patienceMs: PATIENCE_MS, files });
  // The debugger would outlive the panel. Ending the task here instead would wipe the journal.
  addEventListener('pagehide', () => tabs.current.devtools.detach(), { signal: tabs.signal });
  const emit: Emit = async (event) => {
    if (event.type === 'step-started') await browser.storage.session.set({ running: event.step });
    if (event.type === 'step-finished' || event.type === 'finished') await browser.storage.session.remove('running');
    await request.emit(event);
  };
  try {
    return await navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
      if (!lock) throw new Error('Tiller is busy with a task in another window. Stop that one first.');
      await tabs.begin(request.url);
      const tools = await connectToolbox(request.toolServers, tabs.signal);
      return runTask({
        ...request,
        ...models,
        emit,
        tools,
        ledger,
        reader: tabReader(tabs),
        planner: modelPlanner(models.planner, models.countTokens),
        browser: tabs,
        signal: tabs.signal,
        patienceMs: PATIENCE_MS,
        user: request.user(tabs.signal),
        sites: sitePermissions,
      }).finally(() => tools?.close());
    });
  } catch (error) {
    const result = unstarted(error, tabs.signal);
    await request.emit({ type: 'finished', result });
    return result;
  } finally {
    await tabs.close();
  }
}

/** The step that was running when a panel closed, whose outcome nobody knows. It is reported once. */
export async function takeInterruptedStep(): Promise<string | undefined> {
  return navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    if (!lock) return undefined;
    const { running } = await browser.storage.session.get('running');
    await browser.storage.session.remove('running');
    return running as string | undefined;
  });
}
