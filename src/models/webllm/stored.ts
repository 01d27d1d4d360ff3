import { z } from 'zod';
import type { ModelSource } from '../sources.ts';
import { chooseVariant, modelName, type Variant } from './variants.ts';

// WebLLM's own helpers would bring its 6 MB into the panel, and its removal fetches the list of files to remove.
const MODEL_CACHE = 'webllm/model';
const CACHES = [MODEL_CACHE, 'webllm/config', 'webllm/wasm'];

export const SHARD_LIST = 'tensor-cache.json';
const ShardList = z.object({ records: z.array(z.object({ dataPath: z.string(), nbytes: z.number() })) });

export const weightBytes = (shardList: unknown) =>
  ShardList.parse(shardList).records.reduce((sum, { nbytes }) => sum + nbytes, 0);

export function downloadError({ name, url }: Variant): Error {
  return new Error(`Could not download ${name} from ${new URL(url).host}. Check your connection and try again.`);
}

/** Reads one of a model's JSON files through WebLLM's cache, so that the engine does not fetch it again. */
export async function storedJson({ url }: Variant, file: string, signal?: AbortSignal): Promise<unknown> {
  const cache = await caches.open(MODEL_CACHE);
  const request = new Request(url + file, { signal });
  if (!(await cache.match(request))) await cache.add(request);
  try {
    return await (await cache.match(request))?.json();
  } catch (error) {
    // A captive portal's page, say, which would otherwise stay for good.
    await cache.delete(request);
    throw error;
  }
}

/** The size of the weights for this machine. The first call fetches the small file that lists them. */
export async function webLlmDownloadBytes(id: string, source: ModelSource, signal: AbortSignal): Promise<number> {
  const variant = await chooseVariant(id, source);
  try {
    return weightBytes(await storedJson(variant, SHARD_LIST, signal));
  } catch {
    signal.throwIfAborted();
    throw downloadError(variant);
  }
}

/** Matches either build, from any mirror, and the model's library. */
async function filesOf(id: string, cache: Cache): Promise<Request[]> {
  const prefix = `/${modelName(id)}-q4f`;
  return (await cache.keys()).filter(({ url }) => url.includes(prefix));
}

/** Whether all of the model's weights are here, and what they or a part of them take up. Uses no network. */
export async function storedWebLlm(id: string): Promise<{ stored: boolean; usedBytes: number }> {
  const cache = await caches.open(MODEL_CACHE);
  const urls = (await filesOf(id, cache)).map(({ url }) => url);
  const result = { stored: false, usedBytes: 0 };
  for (const listUrl of urls.filter((url) => url.endsWith(SHARD_LIST))) {
    const shards = ShardList.safeParse(await (await cache.match(listUrl))?.json()).data?.records;
    const present = shards?.filter(({ dataPath }) => urls.includes(new URL(dataPath, listUrl).href)) ?? [];
    result.stored ||= present.length === shards?.length;
    result.usedBytes += weightBytes({ records: present });
  }
  return result;
}

export async function removeWebLlm(id: string): Promise<void> {
  for (const name of CACHES) {
    const cache = await caches.open(name);
    await Promise.all((await filesOf(id, cache)).map((request) => cache.delete(request)));
  }
}
