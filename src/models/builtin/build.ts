import { sha256 } from 'hash-wasm';
import type { PlannerBase } from '../catalogue.ts';
import { type Appender, explainFullStorage, type Folder, readExisting } from '../folder.ts';
import type { LoadOptions } from '../sources.ts';
import { TRANSCRIPT_FORMAT } from '../transcript-format.ts';
import { openAdapter } from './adapter.ts';
import { EMBEDDING_MODULE, GRAPH_VERSION, writeGraph } from './graph.ts';
import type { Device } from './linear.ts';
import { OnnxWriter } from './onnx-writer.ts';
import { openSafetensors } from './safetensors.ts';

export interface Recipe {
  base: PlannerBase;
  device: Device;
  adapter?: Blob;
}

/** File names in the base's folder. */
export interface Build {
  graph: string;
  weights: string;
  /** The bfloat16 table that turns token ids into the graph's input. */
  embeddings: string;
}

type BuildOptions = Omit<LoadOptions, 'source'>;

/** Turns the downloaded base in `folder` and an adapter into an ONNX model there, unless that was done before. */
export async function buildPlanner(recipe: Recipe, folder: Folder, options: BuildOptions): Promise<Build> {
  const key = await buildKey(recipe);
  const build = { graph: `${key}.onnx`, weights: `${key}.weights`, embeddings: `${key}.embeddings` };
  if (await folder.read(build.graph)) return build;
  await folder.locked(options.signal, async () => {
    if (await folder.read(build.graph)) return;
    await removeBuilds(folder, recipe.device);
    try {
      await writeBuild(recipe, folder, build, options);
    } catch (error) {
      await removeBuilds(folder, recipe.device);
      throw explainFullStorage(error, recipe.base.label);
    }
  });
  return build;
}

async function buildKey({ base, device, adapter }: Recipe): Promise<string> {
  const adapterHash = adapter && (await sha256(new Uint8Array(await adapter.arrayBuffer())));
  const inputs = [GRAPH_VERSION, TRANSCRIPT_FORMAT, base.files, base.architecture, adapterHash];
  return `${device}-${(await sha256(JSON.stringify(inputs))).slice(0, 16)}`;
}

/** One build is kept for each device, or every new adapter would leave a model's worth of disk behind. */
async function removeBuilds(folder: Folder, device: Device): Promise<void> {
  for (const name of await folder.list()) if (name.startsWith(`${device}-`)) await folder.remove(name);
}

async function writeBuild(recipe: Recipe, folder: Folder, build: Build, options: BuildOptions): Promise<void> {
  const { base, device, adapter } = recipe;
  const { architecture } = base;
  const checkpoint = await openSafetensors(await readExisting(folder, 'model.safetensors'));
  const merge = adapter && (await openAdapter(adapter, base.repository, checkpoint));

  async function read(module: string) {
    options.signal.throwIfAborted();
    const [rows = 0, columns = 1] = checkpoint.entries[`${module}.weight`]?.shape ?? [];
    const weight = { rows, columns, values: await checkpoint.floats(`${module}.weight`) };
    await merge?.(module, weight);
    return weight;
  }

  async function writing<T>(name: string, write: (file: Appender) => Promise<T>): Promise<T> {
    const file = await folder.append(name);
    return write(file).finally(file.close);
  }

  const onLayer = (loaded: number) =>
    options.onProgress({ label: `Preparing ${base.label}`, loaded, total: architecture.layers });
  const graph = await writing(build.weights, async (file) => {
    const onnx = new OnnxWriter(file, build.weights);
    await writeGraph(onnx, { architecture, device, read, onLayer });
    return onnx.finish();
  });
  await writing(build.embeddings, async (file) =>
    file.write(new Uint8Array(await checkpoint.bytes(`${EMBEDDING_MODULE}.weight`))),
  );
  // The graph marks a finished build, so it appears last and at once.
  await writing(`${build.graph}.partial`, (file) => file.write(graph));
  await folder.rename(`${build.graph}.partial`, build.graph);
  onLayer(architecture.layers);
}
