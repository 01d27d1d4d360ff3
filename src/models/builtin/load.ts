import { PLANNERS, type PlannerSize } from '../catalogue.ts';
import type { LanguageModel } from '../language-model.ts';
import { checkMachine } from '../machine.ts';
import type { LoadOptions } from '../sources.ts';
import { CONTEXT_TOKENS } from './graph.ts';
import { loadInWorker } from './load-in-worker.ts';
import { callService } from './planner-service.ts';
import { adapterUrl } from './shipped-adapters.ts';

export async function loadBuiltin(size: PlannerSize, options: LoadOptions): Promise<LanguageModel> {
  const { device, sizes } = await checkMachine(options.source);
  if (!sizes.includes(size)) {
    throw new Error(
      `${PLANNERS[size].label} needs a graphics card with WebGPU, or --native on the command line. Choose a smaller size.`,
    );
  }
  const url = adapterUrl(size);
  const adapter = url ? await (await fetch(url)).blob() : undefined;
  const model = await (device === 'native'
    ? loadNative(size, adapter, options)
    : loadInWorker(size, device, adapter, options));
  return { kind: adapter ? 'trained' : 'general', contextTokens: CONTEXT_TOKENS, ...model };
}

async function loadNative(
  size: PlannerSize,
  adapter: Blob | undefined,
  options: LoadOptions,
): Promise<Pick<LanguageModel, 'chat' | 'close'>> {
  const build = await callService('build', { size, device: 'native' }, options, adapter);
  await callService('load', { size, build }, options);
  const life = new AbortController();
  return {
    chat: (request, signal) =>
      callService('chat', { size, build, request }, { ...options, signal: AbortSignal.any([signal, life.signal]) }),
    close: () => life.abort(new Error('The planner was closed.')),
  };
}
