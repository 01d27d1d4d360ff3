import { proxy } from 'comlink';
import { CATALOGUE, type CatalogueEntry, downloadBytes, storedName } from './catalogue.ts';
import { isStored } from './download.ts';
import type { Downloader } from './download.worker.ts';
import { readExisting } from './folder.ts';
import { privateFolder } from './private-folder.ts';
import type { LoadOptions } from './sources.ts';
import { WorkerHost } from './worker-host.ts';

const REMOVE_WAIT_MS = 2000;

export interface StoredModel {
  id: string;
  label: string;
  /** The size of the download. */
  bytes: number;
  stored: boolean;
  /** What it takes up now, with any unfinished download and the graph built from it. */
  usedBytes: number;
}

export function listModels(): Promise<StoredModel[]> {
  return Promise.all(
    CATALOGUE.map(async (entry) => {
      const folder = await privateFolder(entry.id);
      const files = await Promise.all((await folder.list()).map((name) => folder.read(name)));
      const usedBytes = files.reduce((sum, file) => sum + (file?.size ?? 0), 0);
      return { id: entry.id, label: entry.label, bytes: downloadBytes(entry), stored: await hasAll(entry), usedBytes };
    }),
  );
}

export async function removeModel(id: string): Promise<void> {
  const folder = await privateFolder(id);
  const signal = AbortSignal.timeout(REMOVE_WAIT_MS);
  try {
    await folder.locked(signal, async () => Promise.all((await folder.list()).map((name) => folder.remove(name))));
  } catch (error) {
    throw error === signal.reason ? new Error('That model is still being set up. Cancel that first.') : error;
  }
}

/** Downloads the model into the extension's storage, unless it is there. */
export async function ensureStored(entry: CatalogueEntry, { source, signal, onProgress }: LoadOptions): Promise<void> {
  signal.throwIfAborted();
  if (await hasAll(entry)) return;
  const host = new WorkerHost<Downloader>({
    name: 'The download',
    spawn: () => new Worker(new URL('./download.worker.ts', import.meta.url), { type: 'module' }),
  });
  try {
    await host.call(signal, (api) => api.download(entry, source, proxy(onProgress)));
  } finally {
    host.close();
  }
}

/** One of a model's files, by its path in the model's repository. */
export async function storedFile(entry: CatalogueEntry, path: string, options: LoadOptions): Promise<Blob> {
  await ensureStored(entry, options);
  return readExisting(await privateFolder(entry.id), storedName({ path }));
}

async function hasAll(entry: CatalogueEntry): Promise<boolean> {
  const folder = await privateFolder(entry.id);
  return (await Promise.all(entry.files.map((file) => isStored(folder, file)))).every(Boolean);
}
