import type { Device } from './builtin/linear.ts';
import { PLANNER_SIZES, type PlannerSize } from './catalogue.ts';

export const WEBLLM_STORAGE_BUFFERS = 10;

export interface Hardware {
  /** A hardware WebGPU adapter; a software one does not count. */
  gpu?: { name: string; f16: boolean; storageBuffers: number };
  /** The system's, rounded and capped by the browser. WebGPU does not tell the graphics card's. */
  memoryGb: number;
  cores: number;
}

export interface Suitability {
  device: Device;
  /** The built-in sizes that can run on that device at all. */
  sizes: PlannerSize[];
  /** The largest trained size that is comfortable here, else the smallest. */
  size: PlannerSize;
  /** The WebLLM model to recommend, if any. */
  webllm?: string;
}

/** The memory in GB and the cores that a size wants, to be the default. */
const WANTS: Record<Device, Partial<Record<PlannerSize, { memoryGb: number; cores: number }>>> = {
  wasm: { '360m': { memoryGb: 8, cores: 8 } },
  native: { '360m': { memoryGb: 4, cores: 2 }, '1.7b': { memoryGb: 8, cores: 8 } },
  webgpu: { '360m': { memoryGb: 4, cores: 1 }, '1.7b': { memoryGb: 16, cores: 1 } },
};

export function suitability(hardware: Hardware, given: { native: boolean; trained: PlannerSize[] }): Suitability {
  const inBrowser = hardware.gpu ? 'webgpu' : 'wasm';
  const device = given.native ? 'native' : inBrowser;
  // The wasm heap ends at 4 GiB.
  const sizes = PLANNER_SIZES.filter((size) => device !== 'wasm' || size !== '1.7b');
  const size = sizes.findLast((candidate) => {
    const wants = WANTS[device][candidate];
    return (
      given.trained.includes(candidate) && wants && hardware.memoryGb >= wants.memoryGb && hardware.cores >= wants.cores
    );
  });
  return { device, sizes, size: size ?? '135m', webllm: recommendWebllm(hardware) };
}

function recommendWebllm({ gpu, memoryGb }: Hardware): string | undefined {
  if (!gpu || gpu.storageBuffers < WEBLLM_STORAGE_BUFFERS || memoryGb < 8) return undefined;
  return `Qwen3.5-${memoryGb >= 16 ? '4B' : '2B'}-${gpu.f16 ? 'q4f16_1' : 'q4f32_1'}-MLC`;
}
