import { signal } from '@preact/signals';
import { EMBEDDER, PLANNERS, TOKENIZER } from '../../src/models/catalogue.ts';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import { listModels, removeModel, type StoredModel } from '../../src/models/stored.ts';
import { removeWebLlm, storedWebLlm } from '../../src/models/webllm/stored.ts';
import { WEBLLM_MODELS } from '../../src/models/webllm/variants.ts';
import { sizeOf } from './choice.ts';
import { source } from './settings.ts';

async function list(): Promise<StoredModel[]> {
  // Only the hub knows the size of a WebLLM download, so the model's size in graphics memory stands in for it.
  const general = Object.entries(WEBLLM_MODELS).map(async ([id, { q4f16_1: megabytes }]) => ({
    id,
    label: `Planner (${id})`,
    bytes: megabytes * 1e6,
    ...(await storedWebLlm(id)),
  }));
  return [...(await listModels()), ...(await Promise.all(general))];
}

export const storedModels = signal(await list());

export async function refreshStored(): Promise<void> {
  storedModels.value = await list();
}

export async function removeStored(id: string): Promise<void> {
  await (id in WEBLLM_MODELS ? removeWebLlm(id) : removeModel(id)).finally(refreshStored);
}

export function modelsOf(planner: PlannerChoice): StoredModel[] {
  const isPlanner = (id: string): boolean =>
    planner.kind === 'builtin'
      ? id === PLANNERS[sizeOf(planner)].id
      : planner.kind === 'webllm' && planner.id.startsWith(id);
  return storedModels.value.filter(({ id }) => id === TOKENIZER.id || id === EMBEDDER.id || isPlanner(id));
}

/** What using this planner would still download. The command line fetches the catalogue's models itself. */
export function bytesToDownload(planner: PlannerChoice): number {
  return modelsOf(planner)
    .filter(({ id, stored }) => !stored && (!source.value.planners || id in WEBLLM_MODELS))
    .reduce((sum, { bytes, usedBytes }) => sum + Math.max(bytes - usedBytes, 0), 0);
}
