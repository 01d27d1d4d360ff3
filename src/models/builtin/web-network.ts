import { env, InferenceSession, Tensor } from 'onnxruntime-web/webgpu';
import type { PlannerBase } from '../catalogue.ts';
import { readExisting } from '../folder.ts';
import { privateFolder } from '../private-folder.ts';
import type { Build } from './build.ts';
import { Network } from './network.ts';

const MOST_THREADS = 8;

export interface WebPlanner {
  base: PlannerBase;
  device: 'wasm' | 'webgpu';
  build: Build;
  /** Where the build's files are served, if they are not in the extension's storage. */
  url?: string;
}

export async function openWebNetwork({ base, device, build, url }: WebPlanner): Promise<Network> {
  async function read(name: string): Promise<ArrayBuffer> {
    if (!url) return (await readExisting(await privateFolder(base.id), name)).arrayBuffer();
    const response = await fetch(`${url}/${name}`, { cache: 'no-store' });
    if (!response.ok) throw new Error(await response.text());
    return response.arrayBuffer();
  }

  // Half of a larger machine's logical cores are usually hyperthreads or efficiency cores, which slow the rest down.
  const cores = navigator.hardwareConcurrency;
  env.wasm.numThreads = Math.min(cores <= 2 ? cores : Math.ceil(cores / 2), MOST_THREADS);
  env.webgpu.powerPreference = 'high-performance';
  try {
    const session = await InferenceSession.create(await read(build.graph), {
      executionProviders: [device],
      externalData: [{ path: build.weights, data: await read(build.weights) }],
      preferredOutputLocation: device === 'webgpu' ? 'gpu-buffer' : 'cpu',
    });
    return new Network({
      architecture: base.architecture,
      device,
      session,
      Tensor,
      embeddings: await read(build.embeddings),
    });
  } catch (cause) {
    const detail = cause instanceof Error ? cause.message : String(cause);
    throw new Error(`${base.label} could not start, perhaps for lack of memory. Try a smaller planner. (${detail})`);
  }
}
