import { openAsBlob } from 'node:fs';
import { mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lock } from 'proper-lockfile';
import { readTokenizer, type TextTokenizer } from '../models/builtin/transcript.ts';
import { type CatalogueEntry, TOKENIZER } from '../models/catalogue.ts';
import { download } from '../models/download.ts';
import { type Folder, readExisting } from '../models/folder.ts';
import type { LoadOptions } from '../models/sources.ts';

/** A lock that is not refreshed for this long belonged to a command that was killed. */
const STALE_LOCK_MS = 30_000;
const LOCK_POLL_MS = 200;

export interface DiskFolder extends Folder {
  path: string;
}

export type CacheOptions = Partial<Omit<LoadOptions, 'source'>>;

export async function diskFolder(directory: string): Promise<DiskFolder> {
  await mkdir(directory, { recursive: true });
  const at = (name: string) => path.join(directory, name);
  return {
    path: directory,
    read: async (name) => ((await readdir(directory)).includes(name) ? openAsBlob(at(name)) : undefined),
    rename: (from, to) => rename(at(from), at(to)),
    remove: (name) => rm(at(name), { force: true }),
    list: () => readdir(directory),
    async append(name) {
      const file = await open(at(name), 'a');
      return { write: (bytes) => file.appendFile(bytes), close: () => file.close() };
    },
    async locked(signal, work) {
      const release = await waitForLock(directory, signal);
      return work().finally(release);
    },
  };
}

async function waitForLock(directory: string, signal: AbortSignal): Promise<() => Promise<void>> {
  while (true) {
    try {
      return await lock(directory, { stale: STALE_LOCK_MS });
    } catch (error) {
      if (Object(error).code !== 'ELOCKED') throw error;
      await sleep(LOCK_POLL_MS, undefined, { signal });
    }
  }
}

/** The model's folder in the cache that all commands and profiles share, after downloading what it lacks. */
export async function cachedModel(entry: CatalogueEntry, options: CacheOptions = {}): Promise<DiskFolder> {
  const { signal = new AbortController().signal, onProgress = () => {} } = options;
  const cache = process.env.TILLER_CACHE || path.join(homedir(), '.cache', 'tiller');
  const folder = await diskFolder(path.resolve(cache, entry.id));
  await download(entry, folder, { source: { mirror: process.env.HF_ENDPOINT || undefined }, signal, onProgress });
  return folder;
}

export async function cachedTokenizer(options?: CacheOptions): Promise<TextTokenizer> {
  return readTokenizer(await readExisting(await cachedModel(TOKENIZER, options), 'tokenizer.json'));
}
