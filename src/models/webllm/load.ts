import { proxy } from 'comlink';
import type { LanguageModel } from '../language-model.ts';
import type { LoadOptions } from '../sources.ts';
import { WorkerHost } from '../worker-host.ts';
import type { WebLlmEngine } from './engine.ts';
import { CONTEXT_TOKENS, chooseVariant } from './variants.ts';

/** Downloads what is not stored yet. Keep to one grammar: compiling another takes seconds on this vocabulary. */
export async function loadWebLlm(id: string, { source, signal, onProgress }: LoadOptions): Promise<LanguageModel> {
  const variant = await chooseVariant(id, source);
  const host = new WorkerHost<WebLlmEngine>({
    name: variant.name,
    spawn: () => new Worker(new URL('./webllm.worker.ts', import.meta.url), { type: 'module' }),
    start: (api) => api.load(variant, proxy(onProgress)),
    interrupt: (api) => api.interrupt(),
  });
  try {
    // The first call starts the worker, which loads the model.
    await host.call(signal, async () => {});
  } catch (error) {
    host.close();
    throw error;
  }
  return {
    kind: 'general',
    contextTokens: CONTEXT_TOKENS,
    chat: (request, signal) => host.call(signal, (api) => api.chat(variant, request)),
    close: () => host.close(),
  };
}
