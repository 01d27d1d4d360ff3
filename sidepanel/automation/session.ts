import delay from 'delay';
import browser from 'webextension-polyfill';
import { approvingUser, type User } from '../../src/agent/user.ts';
import { type TabOptions, TaskTabs } from '../../src/browser/task-tabs.ts';
import type { Terminal } from '../../src/cli/automation-api.ts';
import type { LoadOptions, ModelSource } from '../../src/models/sources.ts';
import { untilAborted } from '../../src/models/worker-host.ts';

export const terminal = globalThis as unknown as Terminal;
export const stopping = new AbortController();

/** The command line itself shows the progress of downloads. */
export const loading = (source: ModelSource): LoadOptions => ({ source, signal: stopping.signal, onProgress() {} });

export function userAt(signal: AbortSignal, approveAll: boolean): User {
  const until = <T>(answer: Promise<T>): Promise<T> => untilAborted(answer, signal);
  return {
    approve: approveAll ? approvingUser.approve : (request) => until(terminal.tillerApprove(request)),
    answer: async (question) => (approveAll ? undefined : until(terminal.tillerAnswer(question))),
    waitToResume: async (reason = 'Paused while you use the page.') =>
      !approveAll && (await until(terminal.tillerAnswer(`${reason} Press Enter when you are done.`))) !== undefined,
  };
}

export async function blankTab(): Promise<number> {
  const id = (await browser.tabs.create({ url: 'about:blank' })).id as number;
  // A navigation that starts before the first one has ended can be lost.
  while ((await browser.tabs.get(id)).status !== 'complete') await delay(5);
  return id;
}

export async function onPage<T>(
  url: string,
  work: (tabs: TaskTabs) => Promise<T>,
  options: TabOptions & { tabId?: number } = { patienceMs: 0 },
): Promise<T> {
  const tabs = new TaskTabs(options.tabId ?? (await blankTab()), stopping.signal, options);
  try {
    await tabs.begin(url);
    return await work(tabs);
  } finally {
    await tabs.close();
  }
}
