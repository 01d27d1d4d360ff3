import { TRANSCRIPT_FORMAT } from '../transcript-format.ts';
import { openSafetensors, type Safetensors } from './safetensors.ts';

/** Row-major, with a row for each output. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

/** Adds a LoRA adapter's update to the weight of the named module, in place, if it has one for it. */
export type Merge = (module: string, weight: Matrix) => Promise<void>;

const refuse = (reason: string) => new Error(`The planner's adapter cannot be used: ${reason}.`);

/** Refuses an adapter that was made for another base or transcript format, which would plan nonsense silently. */
export async function openAdapter(file: Blob, repository: string, base: Safetensors): Promise<Merge> {
  const adapter = await openSafetensors(file).catch(() => Promise.reject(refuse('it is not a safetensors file')));
  const { metadata, entries } = adapter;
  if (metadata.base !== repository) throw refuse(`it was trained on ${metadata.base}, not ${repository}`);
  if (metadata.format !== String(TRANSCRIPT_FORMAT)) {
    throw refuse(`it reads transcript format ${metadata.format}, and this version writes format ${TRANSCRIPT_FORMAT}`);
  }
  const scaling = Number(metadata.scaling);
  if (!Number.isFinite(scaling)) throw refuse('it does not state its scaling');

  const modules = new Set(Object.keys(entries).map((name) => name.replace(/\.lora_[AB](\.scale)?$/, '')));
  if (modules.size === 0) throw refuse('it is empty');
  for (const module of modules) {
    const [rows, columns] = base.entries[`${module}.weight`]?.shape ?? [];
    const rank = entries[`${module}.lora_A`]?.shape[0];
    const shapes = { lora_A: [rank, columns], 'lora_A.scale': [rank], lora_B: [rows, rank], 'lora_B.scale': [rows] };
    const fits = Object.entries(shapes).every(
      ([part, shape]) => `${entries[`${module}.${part}`]?.shape}` === `${shape}`,
    );
    if (!fits || !module.endsWith('_proj')) throw refuse(`${module} does not fit the model`);
  }

  return async (module, weight) => {
    if (!modules.has(module)) return;
    const a = await readScaled(adapter, `${module}.lora_A`, 1);
    const b = await readScaled(adapter, `${module}.lora_B`, scaling);
    addProduct(weight, b, a);
  };
}

async function readScaled(adapter: Safetensors, name: string, factor: number): Promise<Float32Array> {
  const values = await adapter.floats(name);
  const scales = await adapter.floats(`${name}.scale`);
  const columns = values.length / scales.length;
  return values.map((value, index) => value * factor * (scales[Math.floor(index / columns)] as number));
}

function addProduct({ rows, columns, values }: Matrix, b: Float32Array, a: Float32Array): void {
  const rank = b.length / rows;
  for (let row = 0; row < rows; row++) {
    const target = values.subarray(row * columns, (row + 1) * columns);
    for (let r = 0; r < rank; r++) {
      const factor = b[row * rank + r] as number;
      const start = r * columns;
      for (let i = 0; i < columns; i++) target[i] = (target[i] as number) + factor * (a[start + i] as number);
    }
  }
}
