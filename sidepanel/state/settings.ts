import { computed, signal } from '@preact/signals';
import browser from 'webextension-polyfill';
import { z } from 'zod';
import { DEFAULT_MAX_TURNS } from '../../src/agent/loop.ts';
import type { Launch } from '../../src/cli/automation-api.ts';
import { PLANNER_SIZES } from '../../src/models/catalogue.ts';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import type { ModelSource } from '../../src/models/sources.ts';
import { database } from '../host/database.ts';

const KEY = 'settings';

const Planner = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('builtin'), size: z.enum(PLANNER_SIZES).optional() }),
  z.object({ kind: z.literal('webllm'), id: z.string() }),
  z.object({ kind: z.literal('endpoint'), url: z.string(), model: z.string(), key: z.string().optional() }),
]) satisfies z.ZodType<PlannerChoice>;

/** A field that can't be read falls back alone, so that the others survive it. */
const Settings = z.object({
  planner: Planner.catch({ kind: 'builtin' }),
  maxTurns: z.int().positive().catch(DEFAULT_MAX_TURNS),
  mirror: z.string().optional().catch(undefined),
  screenshots: z.boolean().catch(false),
  details: z.array(z.object({ label: z.string(), value: z.string() })).catch([]),
  toolServers: z.array(z.object({ url: z.string(), key: z.string().optional() })).catch([]),
  recommendWebLlm: z.boolean().catch(true),
  /** Each model that has passed its self-test, with the device that it passed on. */
  selfTested: z.array(z.string()).catch([]),
});
export type Settings = z.infer<typeof Settings>;

const parse = (value: unknown): Settings => Settings.parse({ ...Object(value) });
const read = async (): Promise<Settings> => parse(await (await database).get('settings', KEY));

const saved = signal(await read());
/** What `tiller open` asked for. It lasts as long as this run of the browser. */
export const launch = signal((await browser.storage.session.get('launch')).launch as Launch | undefined);

export const settings = computed<Settings>(() => ({
  ...saved.value,
  planner: launch.value?.planner ?? saved.value.planner,
  maxTurns: launch.value?.maxTurns ?? saved.value.maxTurns,
  screenshots: launch.value?.screenshots ?? saved.value.screenshots,
  details: launch.value?.details ?? saved.value.details,
  toolServers: launch.value?.toolServers ?? saved.value.toolServers,
}));

export const source = computed<ModelSource>(() => launch.value?.source ?? { mirror: saved.value.mirror });

// Each window has a panel of its own.
const otherPanels = new BroadcastChannel(KEY);
otherPanels.addEventListener('message', async () => {
  saved.value = await read();
});

export async function changeSettings(change: Partial<Settings>): Promise<void> {
  const { store, done } = (await database).transaction('settings', 'readwrite');
  const next = parse({ ...Object(await store.get(KEY)), ...change });
  await Promise.all([store.put(next, KEY), done]);
  saved.value = next;
  otherPanels.postMessage(null);
  if (!launch.value) return;
  // A choice made in the panel is newer than the command line's.
  launch.value = { ...launch.value, ...Object.fromEntries(Object.keys(change).map((name) => [name, undefined])) };
  await browser.storage.session.set({ launch: launch.value });
}
