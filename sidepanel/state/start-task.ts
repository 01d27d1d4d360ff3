import { signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { unstarted, whyUnusable } from '../../src/agent/loop.ts';
import type { Earlier } from '../../src/agent/task.ts';
import { whyOffLimits } from '../../src/browser/tab.ts';
import { siteOf } from '../../src/page/site.ts';
import { runInTab } from '../host/run-in-tab.ts';
import { choice } from './choice.ts';
import { inUse, readyModels } from './planner.ts';
import { panelUser } from './prompt.ts';
import { settings } from './settings.ts';
import { doneSteps, type Request, showEvent, type Task, task, updateTask } from './task.ts';

/** Why the last request did not become a task. */
export const refusal = signal<string>();

function goalText({ goal, hints }: Request): string {
  return [goal, ...hints.map((hint) => `Hint: ${hint}`)].join('\n');
}

async function carryOut(
  request: Request,
  earlier: Earlier | undefined,
  tabId: number,
  stop: AbortSignal,
): Promise<void> {
  try {
    const models = await readyModels(choice.value, stop);
    updateTask({ phase: 'reading' });
    // A first download leaves minutes in which to close it.
    await browser.tabs.get(tabId).catch(() => Promise.reject(new Error('The tab was closed.')));
    await runInTab({
      tabId,
      models,
      stop,
      goal: goalText(request),
      files: request.files,
      done: request.done,
      earlier,
      maxTurns: settings.value.maxTurns,
      details: settings.value.details,
      toolServers: settings.value.toolServers,
      screenshots: settings.value.screenshots && choice.value.kind === 'endpoint',
      user: panelUser,
      emit: showEvent,
    });
  } catch (error) {
    showEvent({ type: 'finished', result: unstarted(error, stop) });
  } finally {
    inUse.value = false;
  }
}

/** Begins a task on the active tab of this panel's window, and says whether it began. */
export async function startTask(request: Request): Promise<boolean> {
  const [active] = await browser.tabs.query({ active: true, currentWindow: true });
  if (inUse.value) return false;
  refusal.value = whyUnusable(goalText(request)) ?? whyOffLimits(active?.url);
  if (refusal.value || active?.id === undefined) return false;
  const stopping = new AbortController();
  const site = siteOf(active.url ?? '');
  const last = task.value;
  const earlier = last?.result && {
    goal: last.goal,
    url: last.result.url,
    answer: last.result.answer,
    table: last.table,
  };
  inUse.value = true;
  task.value = { ...request, id: crypto.randomUUID(), site, stopping, phase: 'preparing', plan: [], steps: [] };
  void carryOut(request, earlier, active.id, stopping.signal);
  return true;
}

/** Takes a goal up again, from the page as it is now. */
export function retryTask(last: Task, hint = ''): Promise<boolean> {
  const { goal, files, hints } = last;
  return startTask({ goal, files, done: doneSteps(last), hints: hint ? [...hints, hint] : hints });
}

export function stopTask(): void {
  task.value?.stopping.abort(new Error('You stopped the task.'));
}
