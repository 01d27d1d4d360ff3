// The command line drives the real extension through this page, in place of the panel's interface.
import delay from 'delay';
import pTimeout from 'p-timeout';
import browser from 'webextension-polyfill';
import { encoderActor } from '../src/agent/actor/encoder-actor.ts';
import { isPickable } from '../src/agent/actor/fitness.ts';
import type { Emit } from '../src/agent/events.ts';
import { parsePhrase } from '../src/agent/language/phrase.ts';
import { DEFAULT_MAX_TURNS } from '../src/agent/loop.ts';
import { BUILTIN_VIEW_TOKENS } from '../src/agent/planner.ts';
import { replay } from '../src/agent/replay.ts';
import { targetOf } from '../src/agent/step.ts';
import type { Earlier } from '../src/agent/task.ts';
import { approvingUser, type User } from '../src/agent/user.ts';
import { type TabOptions, TaskTabs } from '../src/browser/task-tabs.ts';
import type { Automation, Finding, Launch, Terminal } from '../src/cli/automation-api.ts';
import { type Recording, recorded } from '../src/learning/recording.ts';
import { loadTokenCounter } from '../src/models/count-tokens.ts';
import { loadEmbedder } from '../src/models/encoders.ts';
import type { CountTokens, Embed } from '../src/models/language-model.ts';
import type { LoadOptions, ModelSource } from '../src/models/sources.ts';
import { documentOf } from '../src/page/snapshot.ts';
import { Viewer } from '../src/page/view.ts';
import type { Table } from '../src/tools/table/table.ts';
import { sitePermissions } from './host/database.ts';
import { loadModels, type Models } from './host/models.ts';
import { runInTab } from './host/run-in-tab.ts';

/** A routine was not planned on the page that it meets, so its elements are waited for longer than a planner's. */
const REPLAY_PATIENCE_MS = 5000;
const CANDIDATES = 20;
const SHOWN_ROWS = 20;

const terminal = globalThis as unknown as Terminal;
const stopping = new AbortController();
let prepared: { launch: Launch; models: Models } | undefined;
let earlier: Earlier | undefined;
let countTokens: CountTokens | undefined;
let embed: Embed | undefined;
/** Opening a tab costs more than a generated site's whole script, so recording uses its tabs again. */
const spareTabs: number[] = [];

// The command line itself shows the progress of downloads.
const loading = (source: ModelSource): LoadOptions => ({ source, signal: stopping.signal, onProgress() {} });
const since = (start: number): number => Math.round((performance.now() - start) * 10) / 10;

function userAt(signal: AbortSignal, approveAll: boolean): User {
  const until = <T>(answer: Promise<T>): Promise<T> =>
    pTimeout(answer, { milliseconds: Number.POSITIVE_INFINITY, signal });
  return {
    approve: approveAll ? approvingUser.approve : (request) => until(terminal.tillerApprove(request)),
    answer: async (question) => (approveAll ? undefined : until(terminal.tillerAnswer(question))),
    waitToResume: async (reason = 'Paused while you use the page.') =>
      !approveAll && (await until(terminal.tillerAnswer(`${reason} Press Enter when you are done.`))) !== undefined,
  };
}

async function blankTab(): Promise<number> {
  const id = (await browser.tabs.create({ url: 'about:blank' })).id as number;
  // A navigation that starts before the first one has ended can be lost.
  while ((await browser.tabs.get(id)).status !== 'complete') await delay(5);
  return id;
}

async function onPage<T>(
  url: string,
  work: (tabs: TaskTabs) => Promise<T>,
  options: TabOptions = { patienceMs: REPLAY_PATIENCE_MS },
): Promise<T> {
  const tabs = new TaskTabs(spareTabs.pop() ?? (await blankTab()), stopping.signal, options);
  try {
    await tabs.begin(url);
    return await work(tabs);
  } finally {
    await tabs.close();
  }
}

const automation: Automation = {
  async prepare(launch) {
    prepared = { launch, models: await loadModels(launch.planner ?? { kind: 'builtin' }, loading(launch.source)) };
  },

  async run({ url, goal }) {
    if (!prepared) throw new Error('The models are not loaded.');
    const { launch, models } = prepared;
    const { approveAll, maxTurns = DEFAULT_MAX_TURNS, toolServers = [] } = launch;
    const user = (signal: AbortSignal): User => userAt(signal, approveAll);
    let table: Table | undefined;
    const emit: Emit = async (event) => {
      if (event.type === 'table') table = event.table;
      else if (event.type === 'file') await terminal.tillerSave(event.file);
      else void terminal.tillerReport(event);
    };
    const result = await runInTab({
      ...launch,
      tabId: await blankTab(),
      url,
      goal,
      maxTurns,
      toolServers,
      earlier,
      models,
      user,
      emit,
      stop: stopping.signal,
    });
    earlier = launch.noMemory ? undefined : { goal, url: result.url, answer: result.answer, table };
    return {
      ...result,
      table: table && {
        columns: table.columns,
        rows: table.rows.slice(0, SHOWN_ROWS).map(({ cells }) => cells),
        rowCount: table.rows.length,
      },
    };
  },

  async observe({ url, goal, source }) {
    countTokens ??= await loadTokenCounter(loading(source));
    const count = countTokens;
    return onPage(url, async (tabs) => {
      const start = performance.now();
      const page = await tabs.snapshot();
      const view = new Viewer({ goal, budget: BUILTIN_VIEW_TOKENS, countTokens: count }).view(page);
      const ms = since(start);
      const selectors = [...(await tabs.selectors(page.entries.filter(isPickable)))];
      // A run of text has no element of its own, and is listed only if its parent is not.
      const byElement = Map.groupBy(selectors, ([{ id }, selector]) => documentOf(id) + selector);
      const isListed = ([{ id, role }, selector]: (typeof selectors)[number]): boolean =>
        role !== 'text' || byElement.get(documentOf(id) + selector)?.[0]?.[0].id === id;
      return {
        url,
        view,
        tokens: count(view),
        ms,
        elements: selectors.filter(isListed).map(([{ role, name }, selector]) => ({ role, name, selector })),
      };
    });
  },

  async find({ url, subgoals, source }) {
    embed ??= await loadEmbedder(loading(source));
    const actor = encoderActor(embed);
    return onPage(url, async (tabs) => {
      const findings: Finding[] = [];
      for (const subgoal of subgoals) {
        const start = performance.now();
        const step = parsePhrase(subgoal);
        const pick = await actor.pick(
          await tabs.snapshot(),
          targetOf(step) ?? { name: subgoal, loose: true },
          step.action,
          tabs.signal,
        );
        const ms = since(start);
        const best = pick.candidates.slice(0, CANDIDATES);
        const selectors = await tabs.selectors(best.map(({ entry }) => entry));
        const candidates = best.map(({ entry, score }) => ({
          role: entry.role,
          name: entry.name,
          selector: selectors.get(entry) ?? '',
          score,
        }));
        findings.push({ ms, sure: pick.sure, candidates });
      }
      return findings;
    });
  },

  replay({ url, steps, files, approveAll }) {
    const patienceMs = REPLAY_PATIENCE_MS;
    const play = (tabs: TaskTabs): ReturnType<typeof replay> =>
      replay({
        steps,
        patienceMs,
        browser: tabs,
        signal: tabs.signal,
        actor: encoderActor(),
        user: userAt(tabs.signal, approveAll),
        sites: sitePermissions,
        emit: (event) => void terminal.tillerReport(event),
      });
    return onPage(url, play, { patienceMs, files });
  },

  async record({ url, steps }) {
    let tabId = 0;
    const play = async (tabs: TaskTabs): Promise<Recording> => {
      const recording = { pages: [], outcomes: [] };
      await replay({
        steps,
        patienceMs: 0,
        browser: await recorded(tabs, recording),
        signal: tabs.signal,
        actor: encoderActor(),
        user: approvingUser,
        sites: sitePermissions,
        emit() {},
      });
      tabId = tabs.current.id;
      return recording;
    };
    const recording = await onPage(url, play, { patienceMs: 1000 });
    if (recording.pages.at(-1)?.dialog === undefined) spareTabs.push(tabId);
    return recording;
  },

  stop: () => stopping.abort(new Error('You stopped the task.')),
};

Object.assign(globalThis, { tiller: automation });
