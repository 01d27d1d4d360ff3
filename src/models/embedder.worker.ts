import { env, type FeatureExtractionPipeline, pipeline } from '@huggingface/transformers';
import { expose } from 'comlink';
import { EMBEDDER, storedName } from './catalogue.ts';
import { privateFolder } from './private-folder.ts';

/** MiniLM was trained on 128 tokens, and attention over a whole page of text would take seconds. */
const MAX_CHARACTERS = 1000;

// The library's own downloads have no resume or hash check, so it is answered from Tiller's storage.
env.allowLocalModels = false;
env.useBrowserCache = false;
env.fetch = async (url) => {
  const file = EMBEDDER.files.find(({ path }) => String(url).endsWith(`/${path}`));
  const blob = file && (await (await privateFolder(EMBEDDER.id)).read(storedName(file)));
  return blob
    ? new Response(blob, { headers: { 'content-length': `${blob.size}` } })
    : new Response(null, { status: 404 });
};

// Without these the runtime's wasm would come from a CDN rather than from the extension.
env.useWasmCache = false;
if (env.backends.onnx.wasm) env.backends.onnx.wasm.wasmPaths = undefined;

let extract: FeatureExtractionPipeline;

const api = {
  async load() {
    extract = await pipeline('feature-extraction', EMBEDDER.repository, { device: 'wasm', dtype: 'q8' });
  },

  async embed(texts: string[]): Promise<[string, Float32Array][]> {
    const clipped = texts.map((text) => text.slice(0, MAX_CHARACTERS));
    const rows: number[][] = (await extract(clipped, { pooling: 'mean', normalize: true })).tolist();
    return texts.map((text, index) => [text, Float32Array.from(rows[index] ?? [])]);
  },
};

export type Embedder = typeof api;
expose(api);
