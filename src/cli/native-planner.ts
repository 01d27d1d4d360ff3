import path from 'node:path';
import type { Build } from '../models/builtin/build.ts';
import { Decoder } from '../models/builtin/decoder.ts';
import { Network } from '../models/builtin/network.ts';
import type { PlannerService } from '../models/builtin/planner-service.ts';
import { type Architecture, PLANNERS } from '../models/catalogue.ts';
import { readExisting } from '../models/folder.ts';
import { cachedModel, cachedTokenizer, type DiskFolder } from './model-cache.ts';

type Choice = PlannerService['load']['input'];

export async function openNativeNetwork(
  architecture: Architecture,
  folder: DiskFolder,
  build: Build,
): Promise<Network> {
  // Imported late, because it has no binary for some platforms on which everything else works.
  const { InferenceSession, Tensor } = await import('onnxruntime-node').catch((cause) => {
    throw new Error('ONNX Runtime has no native build for this machine. Run without --native.', { cause });
  });
  const embeddings = await (await readExisting(folder, build.embeddings)).arrayBuffer();
  const session = await InferenceSession.create(path.join(folder.path, build.graph));
  return new Network({ architecture, device: 'native', session, Tensor, embeddings });
}

/** Keeps one built-in planner loaded in this process, and lets requests use it in turn. */
export class NativePlanner {
  #loaded?: { graph: string; network: Network; decoder: Decoder };
  #queue: Promise<unknown> = Promise.resolve();

  use<T>(choice: Choice, job: (decoder: Decoder) => Promise<T>): Promise<T> {
    return this.#inTurn(async () => job(await this.#load(choice)));
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#unload());
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  async #load({ size, build }: Choice): Promise<Decoder> {
    if (this.#loaded?.graph === build.graph) return this.#loaded.decoder;
    await this.#unload();
    const base = PLANNERS[size];
    const network = await openNativeNetwork(base.architecture, await cachedModel(base), build);
    this.#loaded = { graph: build.graph, network, decoder: await Decoder.open(network, await cachedTokenizer()) };
    return this.#loaded.decoder;
  }

  async #unload(): Promise<void> {
    await this.#loaded?.network.release();
    this.#loaded = undefined;
  }
}
