import { beforeAll, expect, test, vi } from 'vitest';
import { cachedTokenizer, type DiskFolder } from '../../src/cli/model-cache.ts';
import { openNativeNetwork } from '../../src/cli/native-planner.ts';
import { buildPlanner } from '../../src/models/builtin/build.ts';
import type { Device } from '../../src/models/builtin/linear.ts';
import { encodePrompt } from '../../src/models/builtin/transcript.ts';
import { adapterFile, POSITIONS, pytorch, relativeError, scratchCopy, TWO_LAYERS, thinned } from './reference.ts';

const signal = new AbortController().signal;
let folder: DiskFolder;

beforeAll(async () => {
  const scratch = await scratchCopy(TWO_LAYERS);
  folder = scratch;
  return scratch.discard;
});

const build = (device: Device, adapter?: Blob, onProgress = () => {}) =>
  buildPlanner({ base: TWO_LAYERS, device, adapter }, folder, { signal, onProgress });

const open = async (device: Device, adapter?: Blob) =>
  openNativeNetwork(TWO_LAYERS.architecture, folder, await build(device, adapter));

test("the prompt has the ids that PyTorch's chat template gives", async () => {
  const ids = encodePrompt(await cachedTokenizer(), [
    { role: 'system', content: 'You plan steps in a browser.' },
    { role: 'user', content: 'Goal: rename invoice 2041 to "Café Ünal".\nlink "Invoices"\nbutton "Save"' },
    { role: 'assistant', content: 'click "Invoices"' },
    { role: 'user', content: 'textbox "Name"' },
  ]);
  expect(ids).toEqual(pytorch.ids);
});

test.each([
  ['wasm', 'bare', 1e-4],
  ['wasm', 'adapted', 1e-4],
  ['native', 'bare', 0.02],
  ['native', 'adapted', 0.02],
] as const)("the %s format of the %s model gives PyTorch's logits", async (device, model, tolerance) => {
  const network = await open(device, model === 'adapted' ? await adapterFile() : undefined);
  const { rows } = await network.predict(pytorch.ids, POSITIONS, signal);
  expect(relativeError(thinned(rows), pytorch[model])).toBeLessThan(tolerance);
  expect(relativeError(thinned(rows), pytorch[model === 'bare' ? 'adapted' : 'bare'])).toBeGreaterThan(0.1);
});

test('a cache that has grown, been cut back and grown again gives the logits of a fresh prefill', async () => {
  const long = Array.from({ length: 5 }, () => pytorch.ids).flat();
  const forked = [...long.slice(0, 100), ...long.slice(0, 200).reverse()];
  const used = await open('wasm');
  await used.predict(long, 1, signal);
  expect((await used.predict(forked.slice(0, 110), 4, signal)).reused).toBe(100);
  const again = await used.predict(forked, POSITIONS, signal);
  const fresh = await (await open('wasm')).predict(forked, POSITIONS, signal);
  expect([again.reused, fresh.reused]).toEqual([110, 0]);
  expect(relativeError(thinned(again.rows), thinned(fresh.rows))).toBeLessThan(1e-4);
});

test('a build is made once, and replaced when the adapter changes', async () => {
  const bare = await build('native');
  const onProgress = vi.fn();
  expect(await build('native', undefined, onProgress)).toEqual(bare);
  expect(onProgress).not.toHaveBeenCalled();
  const adapted = await build('native', await adapterFile());
  expect(adapted).not.toEqual(bare);
  expect((await folder.list()).filter((name) => name.startsWith('native-')).sort()).toEqual(
    Object.values(adapted).sort(),
  );
});

const withMetadata = (metadata: object) => adapterFile((header) => Object.assign(header.__metadata__ ?? {}, metadata));

test.each([
  ['another transcript format', () => withMetadata({ format: '0' }), 'transcript format 0'],
  ['another base', () => withMetadata({ base: 'some/other' }), 'trained on some/other'],
  ['no scaling', () => withMetadata({ scaling: undefined }), 'scaling'],
  [
    'a missing tensor',
    () => adapterFile((header) => delete header['model.layers.1.mlp.up_proj.lora_B']),
    'does not fit',
  ],
  ['a missing end', async () => (await adapterFile()).slice(0, -100), 'cut short'],
  ['other content', async () => new Blob(['<html>']), 'not a safetensors file'],
])('an adapter with %s is refused and leaves nothing behind', async (_, adapter, reason) => {
  await expect(build('webgpu', await adapter())).rejects.toThrow(reason);
  expect((await folder.list()).filter((name) => name.startsWith('webgpu-'))).toEqual([]);
});
