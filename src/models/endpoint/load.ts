import type { LanguageModel } from '../language-model.ts';
import { WorkerHost } from '../worker-host.ts';
import type { EndpointClient, EndpointSettings } from './client.ts';

/** The API does not tell a model's window, and Ollama silently drops what exceeds its default of this size. */
const CONTEXT_TOKENS = 4096;

/** Sends nothing until the first turn. Throws a plain message if the settings can't be right. */
export function loadEndpoint(settings: EndpointSettings): LanguageModel {
  if (!/^https?:\/\//i.test(settings.url) || !URL.canParse(settings.url)) {
    throw new Error('The endpoint needs a full address, such as http://localhost:11434/v1.');
  }
  if (!settings.model.trim()) throw new Error('The endpoint needs the name of a model.');
  if (/[^ -~]/.test(settings.key?.trim() ?? '')) throw new Error('The key holds a character that no key has.');

  const host = new WorkerHost<EndpointClient>({
    name: 'The connection to the endpoint',
    spawn: () => new Worker(new URL('./endpoint.worker.ts', import.meta.url), { type: 'module' }),
    interrupt: (api) => api.interrupt(),
  });
  return {
    kind: 'general',
    contextTokens: CONTEXT_TOKENS,
    chat: (request, signal) => host.call(signal, (api) => api.chat(settings, request)),
    close: () => host.close(),
  };
}
