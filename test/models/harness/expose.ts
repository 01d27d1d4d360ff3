import { wrap } from 'comlink';
import { loadBuiltin } from '../../../src/models/builtin/load.ts';
import { loadTokenCounter } from '../../../src/models/count-tokens.ts';
import { loadEmbedder } from '../../../src/models/encoders.ts';
import { checkMachine } from '../../../src/models/machine.ts';
import { selfTest } from '../../../src/models/self-test.ts';
import type { LoadOptions, ModelSource, Progress } from '../../../src/models/sources.ts';
import { ensureStored, listModels, removeModel } from '../../../src/models/stored.ts';
import { WorkerHost } from '../../../src/models/worker-host.ts';
import type { Probe } from './probe.worker.ts';

const never = new AbortController().signal;
const spawnProbe = () => new Worker(new URL('./probe.worker.ts', import.meta.url), { type: 'module' });

const models = {
  ...{ loadBuiltin, loadTokenCounter, loadEmbedder, checkMachine, selfTest, ensureStored, listModels, removeModel },
  never,
  options: (source: ModelSource, seen: Progress[] = []): LoadOptions => ({
    source,
    signal: never,
    onProgress: (progress) => void seen.push(progress),
  }),
  probe: () => wrap<Probe>(spawnProbe()),
  hostProbe: () =>
    new WorkerHost<Probe>({
      name: 'The probe',
      spawn: spawnProbe,
      start: (api) => api.start(),
      interrupt: (api) => api.interrupt(),
    }),
};

declare global {
  var tiller: typeof models;
}
globalThis.tiller = models;
