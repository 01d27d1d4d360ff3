import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

const WIND_DOWN_MS = 15_000;

/** Lends `use` an empty folder, and a signal that aborts when it is done or this process is told to stop. */
export async function withScratch<T>(use: (folder: string, signal: AbortSignal) => Promise<T>): Promise<T> {
  const folder = await mkdtemp(path.join(tmpdir(), 'tiller-bench-'));
  const lifetime = new AbortController();
  setMaxListeners(0, lifetime.signal);
  const stop = () => {
    lifetime.abort();
    // A signal that arrives while a browser starts or closes can leave the run waiting for good.
    setTimeout(() => process.exit(1), WIND_DOWN_MS).unref();
  };
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    return await use(folder, lifetime.signal);
  } finally {
    lifetime.abort();
    process.off('SIGINT', stop).off('SIGTERM', stop);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
