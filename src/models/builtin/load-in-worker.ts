import { proxy } from 'comlink';
import { PLANNERS, type PlannerSize, TOKENIZER } from '../catalogue.ts';
import type { ChatReply, LanguageModel } from '../language-model.ts';
import type { LoadOptions } from '../sources.ts';
import { ensureStored, storedFile } from '../stored.ts';
import { WorkerHost } from '../worker-host.ts';
import type { PlannerWorker } from './planner.worker.ts';
import { callService } from './planner-service.ts';
import type { WebPlanner } from './web-network.ts';

export async function loadInWorker(
  size: PlannerSize,
  device: WebPlanner['device'],
  adapter: Blob | undefined,
  options: LoadOptions,
): Promise<Pick<LanguageModel, 'chat' | 'close'>> {
  const base = PLANNERS[size];
  const { source, signal, onProgress } = options;
  const tokenizer = await storedFile(TOKENIZER, 'tokenizer.json', options);
  const served = source.planners
    ? { build: await callService('build', { size, device }, options, adapter), url: `${source.planners}/${size}` }
    : undefined;
  if (!served) await ensureStored(base, options);

  const host = new WorkerHost<PlannerWorker>({
    name: 'The planner',
    spawn: () => new Worker(new URL('./planner.worker.ts', import.meta.url), { type: 'module' }),
    async start(api) {
      const build = served?.build ?? (await api.build({ base, device, adapter }, proxy(onProgress)));
      await api.load({ base, device, build, url: served?.url }, tokenizer);
    },
    interrupt: (api) => api.interrupt(),
  });
  await host.warmUp(signal);
  return {
    // The worker gives no reply only once the signal has aborted, and by then the host has rejected.
    chat: (request, signal) => host.call(signal, (api) => api.chat(request) as Promise<ChatReply>),
    close: () => host.close(),
  };
}
