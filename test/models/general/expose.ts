import { loadEndpoint } from '../../../src/models/endpoint/load.ts';
import type { LanguageModel } from '../../../src/models/language-model.ts';
import { loadWebLlm } from '../../../src/models/webllm/load.ts';
import { removeWebLlm, storedWebLlm, webLlmDownloadBytes } from '../../../src/models/webllm/stored.ts';
import { chooseVariant } from '../../../src/models/webllm/variants.ts';

const api = {
  ...{ loadEndpoint, loadWebLlm, removeWebLlm, storedWebLlm, webLlmDownloadBytes, chooseVariant },
  never: new AbortController().signal,
  pretendGpu({ features = ['shader-f16'], buffers = 10, software = false } = {}) {
    const adapter = {
      features: new Set(features),
      limits: { maxStorageBuffersPerShaderStage: buffers },
      info: { isFallbackAdapter: software },
    };
    Object.defineProperty(navigator, 'gpu', { configurable: true, value: { requestAdapter: async () => adapter } });
  },
};

declare global {
  var general: typeof api;
  var model: LanguageModel;
}
globalThis.general = api;
