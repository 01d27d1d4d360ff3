import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Lends `use` an empty folder, and a signal that aborts when it is done or this process is told to stop. */
export async function withScratch<T>(use: (folder: string, signal: AbortSignal) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), 'tiller-bench-'));
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const stop = () => lifetime.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await use(folder, lifetime.signal);
  } finally {
    stop();
    process.off('SIGINT', stop).off('SIGTERM', stop);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
