import { HUB } from '../catalogue.ts';
import type { ModelSource } from '../sources.ts';
import { WEBLLM_STORAGE_BUFFERS } from '../suitability.ts';

/** With the GPU memory in MB that WebLLM lists for each build. */
export const WEBLLM_MODELS = {
  'Qwen3.5-0.8B': { q4f16_1: 1629, q4f32_1: 1894 },
  'Qwen3.5-2B': { q4f16_1: 2245, q4f32_1: 2592 },
  'Qwen3.5-4B': { q4f16_1: 3868, q4f32_1: 4680 },
  'Qwen3.5-9B': { q4f16_1: 6433, q4f32_1: 7545 },
};

/** The context that those memory figures are for. */
export const CONTEXT_TOKENS = 4096;

/** The build of a model that suits this machine. */
export interface Variant {
  name: string;
  /** WebLLM's id for it. */
  id: string;
  /** The folder of its files. */
  url: string;
  gpuBytes: number;
}

/** Takes a name in `WEBLLM_MODELS`, or WebLLM's id for one of its builds. */
export function modelName(id: string): keyof typeof WEBLLM_MODELS {
  const name = id.replace(/-q4f(16|32)_1-MLC$/, '');
  if (Object.hasOwn(WEBLLM_MODELS, name)) return name as keyof typeof WEBLLM_MODELS;
  throw new Error(`Tiller has no WebLLM model called "${id}". Choose ${Object.keys(WEBLLM_MODELS).join(', ')}.`);
}

/** Throws the reason if this machine can't run WebLLM, before anything is downloaded. */
export async function chooseVariant(id: string, { mirror = HUB }: ModelSource): Promise<Variant> {
  const name = modelName(id);
  // The same preference as WebLLM's own, so that this is the adapter it will get.
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' });
  if (!adapter || adapter.info.isFallbackAdapter) {
    throw new Error(`${name} needs a graphics card with WebGPU, and this browser offers none.`);
  }
  if (adapter.limits.maxStorageBuffersPerShaderStage < WEBLLM_STORAGE_BUFFERS) {
    throw new Error(`This graphics card's WebGPU limits are too low for ${name}.`);
  }
  // Many of WebLLM's f16 entries don't declare the feature, and would fail only after their download.
  const build = adapter.features.has('shader-f16') && !id.includes('q4f32_1') ? 'q4f16_1' : 'q4f32_1';
  const variant = `${name}-${build}-MLC`;
  const url = `${mirror.replace(/\/+$/, '')}/mlc-ai/${variant}/resolve/main/`;
  return { name, id: variant, url, gpuBytes: WEBLLM_MODELS[name][build] * 1e6 };
}
