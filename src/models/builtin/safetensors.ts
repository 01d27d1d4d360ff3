export interface TensorEntry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Reads one tensor at a time, since a checkpoint may be larger than a worker's memory. */
export interface Safetensors {
  metadata: Record<string, string | undefined>;
  entries: Record<string, TensorEntry | undefined>;
  bytes(name: string): Promise<ArrayBuffer>;
  floats(name: string): Promise<Float32Array>;
}

export async function openSafetensors(file: Blob): Promise<Safetensors> {
  const start = 8 + Number(new DataView(await file.slice(0, 8).arrayBuffer()).getBigUint64(0, true));
  const { __metadata__: metadata = {}, ...entries } = JSON.parse(await file.slice(8, start).text());

  function bytes(name: string): Promise<ArrayBuffer> {
    if (!entries[name]) throw new Error(`The tensor ${name} is missing.`);
    const [from, to] = entries[name].data_offsets;
    if (start + to > file.size) throw new Error(`The tensor ${name} is cut short.`);
    return file.slice(start + from, start + to).arrayBuffer();
  }

  async function floats(name: string): Promise<Float32Array> {
    const buffer = await bytes(name);
    const { dtype } = entries[name];
    if (dtype === 'BF16') return widenBfloat16(new Uint16Array(buffer));
    if (dtype === 'F32') return new Float32Array(buffer);
    if (dtype === 'I8') return new Float32Array(new Int8Array(buffer));
    throw new Error(`The tensor ${name} has the unsupported type ${dtype}.`);
  }

  return { metadata, entries, bytes, floats };
}

/** A bfloat16 is the upper half of a float32. */
export function widenBfloat16(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) words[i] = (halves[i] as number) << 16;
  return new Float32Array(words.buffer);
}
