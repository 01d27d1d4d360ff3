import { EMBEDDER } from './catalogue.ts';
import type { Embedder } from './embedder.worker.ts';
import type { Embed } from './language-model.ts';
import type { LoadOptions } from './sources.ts';
import { ensureStored } from './stored.ts';
import { WorkerHost } from './worker-host.ts';

/** Small enough that an aborted batch ends before its worker would be terminated. */
const BATCH = 16;

export async function loadEmbedder(options: LoadOptions): Promise<Embed> {
  await ensureStored(EMBEDDER, options);
  const host = new WorkerHost<Embedder>({
    name: 'The text matcher',
    spawn: () => new Worker(new URL('./embedder.worker.ts', import.meta.url), { type: 'module' }),
    start: (api) => api.load(),
  });
  await host.warmUp(options.signal);

  return async (texts, signal) => {
    // A batch is padded to its longest text, so like lengths go together.
    const distinct = [...new Set(texts)].sort((a, b) => a.length - b.length);
    const vectors = new Map<string, Float32Array>();
    for (let start = 0; start < distinct.length; start += BATCH) {
      const batch = distinct.slice(start, start + BATCH);
      for (const [text, vector] of await host.call(signal, (api) => api.embed(batch))) vectors.set(text, vector);
    }
    return texts.flatMap((text) => vectors.get(text) ?? []);
  };
}
