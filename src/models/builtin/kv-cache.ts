import type { Tensor, TensorConstructor } from 'onnxruntime-common';

const GROWTH = 128;

/** One layer's keys or values, shaped [1, heads, positions, head size]. */
export interface KvCache {
  /** The graph's input for a pass that will end at `total` positions. */
  past(total: number): Tensor;
  /** Takes the graph's output from a pass that began at `start`. */
  update(output: Tensor, start: number): void;
}

/** Stays on the GPU, where each pass's output is the whole cache. */
export function gpuCache(Tensor: TensorConstructor, heads: number, headSize: number): KvCache {
  let tensor: Tensor = new Tensor('float32', [], [1, heads, 0, headSize]);
  return {
    past: () => tensor,
    update(output) {
      tensor.dispose();
      tensor = output;
    },
  };
}

/** Takes only the new positions from each pass: copying a whole cache out of the runtime costs more than the pass. */
export function cpuCache(Tensor: TensorConstructor, heads: number, headSize: number): KvCache {
  let values = new Float32Array();

  function copyIn(source: Float32Array, start: number): void {
    const from = source.length / heads;
    const to = values.length / heads;
    for (let head = 0; head < heads; head++) {
      values.set(source.subarray(head * from, head * from + Math.min(from, to)), head * to + start * headSize);
    }
  }

  return {
    past(total) {
      const capacity = Math.ceil(total / GROWTH) * GROWTH;
      if (values.length !== heads * capacity * headSize) {
        const old = values;
        values = new Float32Array(heads * capacity * headSize);
        copyIn(old, 0);
      }
      return new Tensor('float32', values, [1, heads, capacity, headSize]);
    },
    update: (output, start) => copyIn(output.data as Float32Array, start),
  };
}
