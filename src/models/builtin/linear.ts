import type { Matrix } from './adapter.ts';
import type { OnnxWriter } from './onnx-writer.ts';

export type Device = 'wasm' | 'webgpu' | 'native';

const BLOCK = 32;
const ZERO_POINT = 128;
/** MatMulNBits' `accuracy_level`: multiply in float32, or round the activations to 8 bits block by block too. */
const ACCURACY = { webgpu: 1, native: 4 };

/** Multiplies by a weight matrix in the format that suits the device; docs/models.md has the measurements. */
export async function linear(onnx: OnnxWriter, device: Device, input: string, weight: Matrix): Promise<string> {
  const { rows, columns, values } = weight;
  // wasm has no 8-bit kernel, and would expand every weight again for each token.
  if (device === 'wasm') {
    return onnx.node('com.microsoft:FusedMatMul', [input, await onnx.weight(values, [rows, columns])], { transB: 1 });
  }
  const { levels, scales } = quantize(values);
  const blocks = columns / BLOCK;
  const inputs = [input, await onnx.weight(levels, [rows, blocks, BLOCK]), await onnx.weight(scales, [rows, blocks])];
  const attributes = { K: columns, N: rows, bits: 8, block_size: BLOCK, accuracy_level: ACCURACY[device] };
  return onnx.node('com.microsoft:MatMulNBits', inputs, attributes);
}

function quantize(values: Float32Array): { levels: Uint8Array; scales: Float32Array } {
  const levels = new Uint8Array(values.length);
  const scales = new Float32Array(values.length / BLOCK);
  for (let start = 0; start < values.length; start += BLOCK) {
    let largest = 0;
    for (let i = start; i < start + BLOCK; i++) largest = Math.max(largest, Math.abs(values[i] as number));
    const scale = largest / 127 || 1;
    scales[start / BLOCK] = scale;
    // Storing truncates, so the half rounds to nearest.
    for (let i = start; i < start + BLOCK; i++) levels[i] = (values[i] as number) / scale + ZERO_POINT + 0.5;
  }
  return { levels, scales };
}
