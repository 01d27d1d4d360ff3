import { createSHA256 } from 'hash-wasm';
import { type CatalogueEntry, downloadBytes, HUB, hubPath, type ModelFile, storedName } from './catalogue.ts';
import { explainFullStorage, type Folder, readExisting } from './folder.ts';
import type { LoadOptions } from './sources.ts';

const STALL_MS = 60_000;
const RETRY_MS = 500;
const FRUITLESS_TRIES = 3;
const REPORT_MS = 100;

/** The command line's mirror answers with this status and a plain reason when it could not download a file itself. */
export const FAILED_UPSTREAM = 424;

class ConnectionError extends Error {}

interface Transfer {
  url: string;
  label: string;
  folder: Folder;
  partial: string;
  bytes: number;
  signal: AbortSignal;
  report(loaded: number): void;
}

/** Fetches whichever of a model's files the folder lacks. A file gets its name only once its hash is right. */
export async function download(entry: CatalogueEntry, folder: Folder, options: LoadOptions): Promise<void> {
  const { label } = entry;
  const { signal, source, onProgress } = options;
  const total = downloadBytes(entry);
  let done = 0;
  for (const file of entry.files) {
    const name = storedName(file);
    const url = (source.mirror ?? HUB).replace(/\/+$/, '') + hubPath(entry, file);
    const report = (loaded: number) => onProgress({ label: `Downloading ${label}`, loaded: done + loaded, total });
    const transfer = { url, label, folder, partial: `${name}.partial`, bytes: file.bytes, signal, report };
    const fetchOnce = async () => {
      if (await isStored(folder, file)) return;
      await fetchAll(transfer);
      await verify(transfer, file.sha256);
      await folder.rename(transfer.partial, name);
      report(file.bytes);
    };
    try {
      if (!(await isStored(folder, file))) await folder.locked(signal, fetchOnce);
    } catch (error) {
      signal.throwIfAborted();
      throw explainFullStorage(error, label);
    }
    done += file.bytes;
  }
}

export async function isStored(folder: Folder, file: ModelFile): Promise<boolean> {
  return (await folder.read(storedName(file)))?.size === file.bytes;
}

async function fetchAll(transfer: Transfer): Promise<void> {
  let furthest = -1;
  let fruitless = 0;
  while (true) {
    const offset = (await transfer.folder.read(transfer.partial))?.size ?? 0;
    if (offset >= transfer.bytes) return;
    fruitless = offset > furthest ? 0 : fruitless + 1;
    furthest = Math.max(furthest, offset);
    if (fruitless === FRUITLESS_TRIES) {
      const { host } = new URL(transfer.url);
      throw new Error(`Could not download ${transfer.label} from ${host}. Check your connection and try again.`);
    }
    await new Promise((resolve) => setTimeout(resolve, fruitless * RETRY_MS));
    await fetchFrom(offset, transfer).catch((error) => {
      if (transfer.signal.aborted || !(error instanceof ConnectionError)) throw error;
    });
  }
}

async function fetchFrom(offset: number, transfer: Transfer): Promise<void> {
  const { url, folder, partial } = transfer;
  const hangUp = new AbortController();
  const overNetwork = <T>(work: Promise<T>) => {
    const stall = setTimeout(() => hangUp.abort(), STALL_MS);
    return work.catch(() => Promise.reject(new ConnectionError())).finally(() => clearTimeout(stall));
  };
  const signal = AbortSignal.any([transfer.signal, hangUp.signal]);
  const headers = offset > 0 ? { range: `bytes=${offset}-` } : undefined;
  const response = await overNetwork(fetch(url, { headers, signal, cache: 'no-store', credentials: 'omit' }));
  if (response.status === FAILED_UPSTREAM) throw new Error(await overNetwork(response.text()));
  if (!response.ok || !response.body) {
    throw new Error(`Could not download ${transfer.label}: ${new URL(url).host} answered ${response.status}.`);
  }
  // A server may ignore the range and send the whole file.
  let loaded = response.status === 206 ? offset : 0;
  if (loaded === 0) await folder.remove(partial);
  const reader = response.body.getReader();
  const output = await folder.append(partial);
  try {
    let reported = 0;
    while (loaded <= transfer.bytes) {
      const { value } = await overNetwork(reader.read());
      if (!value) return;
      await output.write(value);
      loaded += value.length;
      if (Date.now() - reported < REPORT_MS) continue;
      reported = Date.now();
      transfer.report(loaded);
    }
  } finally {
    hangUp.abort();
    await output.close();
  }
}

async function verify({ folder, partial, label, signal }: Transfer, sha256: string): Promise<void> {
  // Web Crypto cannot hash a stream, and the largest file does not fit in one buffer.
  const hash = await createSHA256();
  for await (const chunk of (await readExisting(folder, partial)).stream()) {
    signal.throwIfAborted();
    hash.update(chunk);
  }
  if (hash.digest() === sha256) return;
  await folder.remove(partial);
  throw new Error(`The download of ${label} was damaged, so it has been discarded. Try again.`);
}
