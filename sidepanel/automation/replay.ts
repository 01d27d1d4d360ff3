import browser from 'webextension-polyfill';
import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';
import type { Emit } from '../../src/agent/events.ts';
import { type Replay, replay as runSteps } from '../../src/agent/replay.ts';
import { approvingUser } from '../../src/agent/user.ts';
import type { TaskTabs } from '../../src/browser/task-tabs.ts';
import type { Automation } from '../../src/cli/automation-api.ts';
import { type Recording, recorded } from '../../src/learning/recording.ts';
import { sitePermissions } from '../host/database.ts';

import { blankTab, onPage, terminal, userAt } from './session.ts';

/** A routine was not planned on the page that it meets, so its elements are waited for longer than a planner's. */
const PATIENCE_MS = 5000;

/** Opening a tab costs more than a generated site's whole script, so recording uses its tabs again. */
const spareTabs: number[] = [];

function basics(tabs: TaskTabs): Pick<Replay, 'browser' | 'signal' | 'actor' | 'sites'> {
  return { browser: tabs, signal: tabs.signal, actor: encoderActor(), sites: sitePermissions };
}

export const replay: Automation['replay'] = ({ url, steps, files, approveAll }) => {
  const emit: Emit = (event) => void terminal.tillerReport(event);
  const play = (tabs: TaskTabs): ReturnType<typeof runSteps> =>
    runSteps({ ...basics(tabs), steps, emit, patienceMs: PATIENCE_MS, user: userAt(tabs.signal, approveAll) });
  return onPage(url, play, { patienceMs: PATIENCE_MS, files });
};

export const record: Automation['record'] = async ({ url, steps }) => {
  const spare = spareTabs.pop();
  const tabId = (spare && (await browser.tabs.get(spare).catch(() => undefined))?.id) ?? (await blankTab());
  const recording: Recording = { pages: [], outcomes: [] };
  const play = async (tabs: TaskTabs): Promise<unknown> =>
    runSteps({
      ...basics(tabs),
      browser: await recorded(tabs, recording),
      steps,
      patienceMs: 0,
      user: approvingUser,
      emit() {},
    });
  await onPage(url, play, { patienceMs: 1000, tabId });
  if (!recording.pages.at(-1)?.dialog) spareTabs.push(tabId);
  return recording;
};
