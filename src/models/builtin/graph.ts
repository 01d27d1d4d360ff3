import { TensorProto_DataType } from 'onnx-buf';
import type { Architecture } from '../catalogue.ts';
import type { Matrix } from './adapter.ts';
import { type Device, linear } from './linear.ts';
import type { OnnxWriter } from './onnx-writer.ts';

/** Raise this whenever the graph or its weight formats change, so that cached builds are made again. */
export const GRAPH_VERSION = 2;
export const CONTEXT_TOKENS = 4096;
export const EMBEDDING_MODULE = 'model.embed_tokens';
const EPSILON = 1e-5;

export interface GraphSource {
  architecture: Architecture;
  device: Device;
  /** A module's weight with the adapter merged in. A vector is a matrix with one column. */
  read(module: string): Promise<Matrix>;
  onLayer(index: number): void;
}

/** The names of the cache's tensors, which go in as `past.NAME` and come out as `present.NAME`. */
export const cacheNames = (layer: number) => [`${layer}.key`, `${layer}.value`];

/**
 * Writes a Llama forward pass. It takes embeddings, and gives logits from position `logits_from` of them on.
 * Only the first `past_length` positions of the cache count, so cutting the cache back is free.
 */
export async function writeGraph(onnx: OnnxWriter, source: GraphSource): Promise<void> {
  const { architecture, device, read } = source;
  const { layers, hidden, heads, kvHeads } = architecture;
  const headSize = hidden / heads;
  const embeddings = onnx.declare('input', 'inputs_embeds', 'float32', [1, 'new', hidden]);
  const pastLength = onnx.declare('input', 'past_length', 'int64', [1]);
  const logitsFrom = onnx.declare('input', 'logits_from', 'int64', [1]);
  const lastPosition = onnx.declare('input', 'last_position', 'int32', [1]);
  const totalLength = onnx.declare('input', 'total_length', 'int32', [1]);
  const rotation: string[] = [];
  for (const wave of [Math.cos, Math.sin]) {
    rotation.push(await onnx.weight(rotaryTable(architecture, wave), [CONTEXT_TOKENS, headSize / 2]));
  }

  const cacheShape = (positions: string) => [1, kvHeads, positions, headSize];
  const slice = (input: string, axis: number, from: string, to: string) =>
    onnx.node('Slice', [input, from, to, onnx.integer(axis)]);
  const project = async (input: string, ...modules: string[]) =>
    linear(onnx, device, input, stack(await Promise.all(modules.map(read))));

  async function normalize(input: string, module: string): Promise<string> {
    const scale = await onnx.weight((await read(module)).values, [hidden]);
    return onnx.node('SimplifiedLayerNormalization', [input, scale], { axis: -1, epsilon: EPSILON });
  }

  function attend(packed: string, layer: number): string {
    const names = cacheNames(layer);
    const past = names.map((name) => onnx.declare('input', `past.${name}`, 'float32', cacheShape('past')));
    const present = names.map((name) => onnx.declare('output', `present.${name}`, 'float32', cacheShape('present')));
    const attention = (cache: string[], outputs: string[]) =>
      onnx.node(
        'com.microsoft:GroupQueryAttention',
        [packed, '', '', ...cache, lastPosition, totalLength, ...rotation],
        { num_heads: heads, kv_num_heads: kvHeads, do_rotary: 1 },
        outputs,
      );
    // The CPU kernel ignores positions beyond the stated length. WebGPU has several kernels, chosen by the hardware.
    if (device === 'webgpu')
      return attention(
        past.map((cache) => slice(cache, 2, onnx.integer(0), pastLength)),
        present,
      );
    const attended = attention(
      past,
      present.map((name) => `${name}.all`),
    );
    const end = onnx.node('Cast', [totalLength], { to: TensorProto_DataType.INT64 });
    for (const name of present) onnx.alias(slice(`${name}.all`, 2, pastLength, end), name);
    return attended;
  }

  let state = embeddings;
  for (let layer = 0; layer < layers; layer++) {
    source.onLayer(layer);
    const at = (module: string) => `model.layers.${layer}.${module}`;
    const normed = await normalize(state, at('input_layernorm'));
    const packed = await project(normed, at('self_attn.q_proj'), at('self_attn.k_proj'), at('self_attn.v_proj'));
    state = onnx.node('Add', [state, await project(attend(packed, layer), at('self_attn.o_proj'))]);
    // Nothing reads the last layer's output at the other positions.
    if (layer === layers - 1) state = slice(state, 1, logitsFrom, onnx.integer(CONTEXT_TOKENS));

    const mixed = await normalize(state, at('post_attention_layernorm'));
    const gate = await project(mixed, at('mlp.gate_proj'));
    const swish = onnx.node('Mul', [gate, onnx.node('Sigmoid', [gate])]);
    const gated = onnx.node('Mul', [swish, await project(mixed, at('mlp.up_proj'))]);
    state = onnx.node('Add', [state, await project(gated, at('mlp.down_proj'))]);
  }
  const logits = await project(await normalize(state, 'model.norm'), EMBEDDING_MODULE);
  onnx.alias(logits, onnx.declare('output', 'logits', 'float32', [1, 'kept', 'vocabulary']));
}

function rotaryTable({ hidden, heads, ropeTheta }: Architecture, wave: (angle: number) => number): Float32Array {
  const pairs = hidden / heads / 2;
  const angle = (index: number) => Math.floor(index / pairs) * ropeTheta ** (-(index % pairs) / pairs);
  return Float32Array.from({ length: CONTEXT_TOKENS * pairs }, (_, index) => wave(angle(index)));
}

function stack(matrices: Matrix[]): Matrix {
  return matrices.reduce((upper, lower) => {
    const values = new Float32Array(upper.values.length + lower.values.length);
    values.set(upper.values);
    values.set(lower.values, upper.values.length);
    return { rows: upper.rows + lower.rows, columns: upper.columns, values };
  });
}
