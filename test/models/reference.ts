import { openAsBlob } from 'node:fs';
import { mkdtemp, readFile, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { cachedModel, diskFolder } from '../../src/cli/model-cache.ts';
import { openSafetensors } from '../../src/models/builtin/safetensors.ts';
import { PLANNERS, type PlannerBase } from '../../src/models/catalogue.ts';
import { TRANSCRIPT_FORMAT } from '../../src/models/transcript-format.ts';

// These follow fixtures/reference_logits.py.
export const POSITIONS = 3;
const VOCABULARY_STRIDE = 32;
export const TWO_LAYERS = { ...PLANNERS['135m'], architecture: { ...PLANNERS['135m'].architecture, layers: 2 } };

const fixture = (name: string) => new URL(`./fixtures/${name}.safetensors`, import.meta.url);
const logits = await openSafetensors(await openAsBlob(fixture('logits')));

export const pytorch = {
  ids: [...(await logits.floats('ids'))],
  bare: await logits.floats('bare'),
  adapted: await logits.floats('adapted'),
};

/** The fixture's adapter in the current transcript format, with its header changed by `edit`. */
export async function adapterFile(edit: (header: Record<string, Record<string, unknown>>) => void = () => {}) {
  const file = await readFile(fixture('adapter'));
  const end = 8 + Number(file.readBigUInt64LE());
  const header = JSON.parse(file.toString('utf8', 8, end));
  header.__metadata__.format = String(TRANSCRIPT_FORMAT);
  edit(header);
  const json = Buffer.from(JSON.stringify(header));
  return new Blob([BigUint64Array.of(BigInt(json.length)), json, file.subarray(end)]);
}

/** The logits that the fixture keeps. */
export const thinned = (rows: Float32Array[]) =>
  rows.flatMap((row) => [...row].filter((_, id) => id % VOCABULARY_STRIDE === 0));

/** The length of the difference as a share of the length of `expected`. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>): number {
  if (actual.length !== expected.length) return Infinity;
  const length = (values: number[]) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0));
  return length(Array.from(actual, (value, index) => value - (expected[index] ?? 0))) / length(Array.from(expected));
}

/** A folder with the real weights, in which builds do not displace those in the user's cache. */
export async function scratchCopy(base: PlannerBase) {
  const folder = await diskFolder(await mkdtemp(path.join(tmpdir(), 'tiller-builds-')));
  await symlink(
    path.join((await cachedModel(base)).path, 'model.safetensors'),
    path.join(folder.path, 'model.safetensors'),
  );
  return { ...folder, discard: () => rm(folder.path, { recursive: true }) };
}
