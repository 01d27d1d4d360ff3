import type { InferenceSession, Tensor, TensorConstructor } from 'onnxruntime-common';
import type { Architecture } from '../catalogue.ts';
import { cacheNames } from './graph.ts';
import { cpuCache, gpuCache, type KvCache } from './kv-cache.ts';
import type { Device } from './linear.ts';
import { widenBfloat16 } from './safetensors.ts';

/** A pass cannot be interrupted, so chunks are sized to take about this long. */
const CHUNK_MS = 450;
const CHUNK_TOKENS = { least: 16, most: 256 };

export interface NetworkParts {
  architecture: Architecture;
  device: Device;
  session: InferenceSession;
  /** From the runtime that made the session. */
  Tensor: TensorConstructor;
  embeddings: ArrayBuffer;
}

export interface Prediction {
  /** The logits that follow each of the positions asked for. */
  rows: Float32Array[];
  /** How many tokens the cache held already. */
  reused: number;
}

/** The planner's forward pass and its cache. */
export class Network {
  readonly #parts: NetworkParts;
  readonly #table: Uint16Array;
  readonly #cache = new Map<string, KvCache>();
  #cached: number[] = [];
  #chunk = CHUNK_TOKENS.least;

  constructor(parts: NetworkParts) {
    this.#parts = parts;
    this.#table = new Uint16Array(parts.embeddings);
    const { layers, hidden, heads, kvHeads } = parts.architecture;
    const newCache = parts.device === 'webgpu' ? gpuCache : cpuCache;
    for (const name of Array.from({ length: layers }, (_, layer) => cacheNames(layer)).flat()) {
      this.#cache.set(name, newCache(parts.Tensor, kvHeads, hidden / heads));
    }
  }

  /** Gives logits at the last `count` positions, computing only what follows the prefix shared with the last call. */
  async predict(tokens: number[], count: number, signal: AbortSignal): Promise<Prediction> {
    const firstWanted = tokens.length - count;
    let reused = 0;
    while (reused < firstWanted && tokens[reused] === this.#cached[reused]) reused++;
    this.#cached.length = reused;

    while (firstWanted - this.#cached.length > this.#chunk) {
      const started = performance.now();
      await this.#extend(tokens.slice(this.#cached.length, this.#cached.length + this.#chunk), 1, signal);
      const fitting = Math.round((this.#chunk * CHUNK_MS) / (performance.now() - started));
      this.#chunk = Math.min(Math.max(fitting, CHUNK_TOKENS.least), CHUNK_TOKENS.most);
    }
    const logits = await this.#extend(tokens.slice(this.#cached.length), count, signal);
    const width = logits.length / count;
    return { rows: Array.from({ length: count }, (_, row) => logits.subarray(row * width, (row + 1) * width)), reused };
  }

  release(): Promise<void> {
    return this.#parts.session.release();
  }

  async #extend(tokens: number[], count: number, signal: AbortSignal): Promise<Float32Array> {
    // A wasm pass never returns to the event loop by itself, and an interrupt arrives as a message.
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
    const { session, Tensor, architecture } = this.#parts;
    const total = this.#cached.length + tokens.length;
    const outputs = await session.run({
      inputs_embeds: new Tensor('float32', this.#embed(tokens), [1, tokens.length, architecture.hidden]),
      past_length: new Tensor('int64', [this.#cached.length], [1]),
      logits_from: new Tensor('int64', [tokens.length - count], [1]),
      last_position: new Tensor('int32', [total - 1], [1]),
      total_length: new Tensor('int32', [total], [1]),
      ...Object.fromEntries([...this.#cache].map(([name, cache]) => [`past.${name}`, cache.past(total)])),
    });
    for (const [name, cache] of this.#cache) cache.update(outputs[`present.${name}`] as Tensor, this.#cached.length);
    this.#cached.push(...tokens);
    return (await (outputs.logits as Tensor).getData(true)) as Float32Array;
  }

  #embed(tokens: number[]): Float32Array {
    const { hidden } = this.#parts.architecture;
    const rows = new Uint16Array(tokens.length * hidden);
    for (const [row, token] of tokens.entries()) {
      rows.set(this.#table.subarray(token * hidden, (token + 1) * hidden), row * hidden);
    }
    return widenBfloat16(rows);
  }
}
