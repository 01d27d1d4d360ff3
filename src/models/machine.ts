import { adapterUrl } from './builtin/shipped-adapters.ts';
import { PLANNER_SIZES } from './catalogue.ts';
import type { ModelSource } from './sources.ts';
import { type Hardware, type Suitability, suitability } from './suitability.ts';

export type Machine = Hardware & Suitability;

/** Chromium always reports memory, but the standard lets a browser keep it back. */
const ASSUMED_MEMORY_GB = 4;

export async function checkMachine(source: ModelSource): Promise<Machine> {
  const hardware = {
    gpu: await findGpu(),
    memoryGb: (navigator as { deviceMemory?: number }).deviceMemory ?? ASSUMED_MEMORY_GB,
    cores: navigator.hardwareConcurrency,
  };
  const trained = PLANNER_SIZES.filter((size) => adapterUrl(size));
  return { ...hardware, ...suitability(hardware, { native: Boolean(source.native), trained }) };
}

async function findGpu(): Promise<Hardware['gpu']> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  if (!adapter) return undefined;
  // Older versions have no `info`, and keep the flag on the adapter itself.
  const info: Partial<GPUAdapterInfo> = adapter.info ?? {};
  const fallback = info.isFallbackAdapter || Reflect.get(adapter, 'isFallbackAdapter');
  const name = [info.vendor, info.architecture, info.description].filter(Boolean).join(' ');
  // A software adapter is far slower than wasm.
  if (fallback || /swiftshader|llvmpipe|lavapipe|\bwarp\b|software/i.test(name)) return undefined;
  return {
    name,
    f16: adapter.features.has('shader-f16'),
    storageBuffers: adapter.limits.maxStorageBuffersPerShaderStage,
  };
}
