import { computed, effect, signal, untracked } from '@preact/signals';
import type { LanguageModel } from '../../src/models/language-model.ts';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import { selfTest } from '../../src/models/self-test.ts';
import type { Progress } from '../../src/models/sources.ts';
import { untilAborted } from '../../src/models/worker-host.ts';
import { loadModels, type Models } from '../host/models.ts';
import { choice, machine, plannerName } from './choice.ts';
import { changeSettings, settings, source } from './settings.ts';
import { bytesToDownload, refreshStored } from './stored-models.ts';

interface Held {
  key: string;
  models: Promise<Models>;
  /** Aborting it ends the loading, or closes the loaded planner. */
  life: AbortController;
}

/** What the planner is busy with before it is ready. */
export const preparing = signal<Pick<Progress, 'label'> & Partial<Progress>>();
/** Set while a task or a trial has the planner, which must not be swapped under it. */
export const inUse = signal(false);
let held: Held | undefined;

const keyOf = (planner: PlannerChoice): string => JSON.stringify([planner, source.value]);

async function testOnce(planner: PlannerChoice, model: LanguageModel, signal: AbortSignal): Promise<void> {
  const test = `${plannerName(planner)} on ${machine.device} ${machine.gpu?.name ?? ''}`.trim();
  // An endpoint is sent planner turns only.
  if (planner.kind === 'endpoint' || settings.value.selfTested.includes(test)) return;
  preparing.value = { label: 'Testing the planner on this machine' };
  const result = await selfTest(model, signal);
  if (!result.ok) throw new Error(result.reason);
  await changeSettings({ selfTested: [...settings.value.selfTested, test] });
}

async function load(planner: PlannerChoice, signal: AbortSignal): Promise<Models> {
  const onProgress = (progress: Progress): void => {
    if (!signal.aborted)
      preparing.value = progress.loaded < progress.total ? progress : { label: 'Loading the planner' };
  };
  preparing.value = { label: 'Loading the planner' };
  try {
    const models = await loadModels(planner, { source: source.value, signal, onProgress });
    if (signal.aborted) models.planner.close();
    signal.throwIfAborted();
    signal.addEventListener('abort', () => models.planner.close());
    await testOnce(planner, models.planner, signal);
    return models;
  } finally {
    if (!signal.aborted) preparing.value = undefined;
    void refreshStored();
  }
}

export function releasePlanner(): void {
  held?.life.abort();
  held = undefined;
  preparing.value = undefined;
}

/** Downloads, loads and tests the planner unless it is held already. Aborting gives up whatever is unfinished. */
export async function readyModels(planner: PlannerChoice, stop = new AbortController().signal): Promise<Models> {
  if (held?.key !== keyOf(planner)) {
    releasePlanner();
    const life = new AbortController();
    held = { key: keyOf(planner), life, models: load(planner, life.signal) };
  }
  const wanted = held;
  try {
    return await untilAborted(wanted.models, stop);
  } catch (error) {
    if (held === wanted) releasePlanner();
    throw error;
  }
}

/** Loads the chosen planner ahead of the first task and after each change, if that needs no download. */
export function keepPlannerReady(): void {
  const wanted = computed(() => keyOf(choice.value));
  effect(() => {
    if (wanted.value === held?.key) return;
    untracked(() => {
      if (inUse.value || bytesToDownload(choice.value) > 0) return;
      // The next task meets the same failure, and reports it.
      readyModels(choice.value).catch(() => {});
    });
  });
}
