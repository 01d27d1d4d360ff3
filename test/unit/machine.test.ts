import { expect, test } from 'vitest';
import { PLANNER_SIZES } from '../../src/models/catalogue.ts';
import type { LanguageModel } from '../../src/models/language-model.ts';
import { selfTest } from '../../src/models/self-test.ts';
import { type Hardware, suitability } from '../../src/models/suitability.ts';

const gpu = { name: 'card', f16: true, storageBuffers: 10 };
const allTrained = { native: false, trained: [...PLANNER_SIZES] };

test.each<[Hardware, string, string, string | undefined]>([
  [{ memoryGb: 16, cores: 2 }, 'wasm', '135m', undefined],
  [{ memoryGb: 32, cores: 16 }, 'wasm', '360m', undefined],
  [{ gpu, memoryGb: 4, cores: 4 }, 'webgpu', '360m', undefined],
  [{ gpu: { ...gpu, f16: false }, memoryGb: 8, cores: 4 }, 'webgpu', '360m', 'Qwen3.5-2B-q4f32_1-MLC'],
  [{ gpu, memoryGb: 16, cores: 8 }, 'webgpu', '1.7b', 'Qwen3.5-4B-q4f16_1-MLC'],
  [{ gpu: { ...gpu, storageBuffers: 8 }, memoryGb: 16, cores: 8 }, 'webgpu', '1.7b', undefined],
])('%j runs on %s at %s and is recommended %s', (hardware, device, size, webllm) => {
  expect(suitability(hardware, allTrained)).toMatchObject({ device, size, webllm });
});

test('a size with no adapter can be loaded but is never the default', () => {
  const suits = suitability({ memoryGb: 32, cores: 16 }, { native: true, trained: ['135m'] });
  expect(suits).toMatchObject({ device: 'native', size: '135m', sizes: PLANNER_SIZES });
});

const modelThat = (chat: LanguageModel['chat']): LanguageModel => ({
  kind: 'general',
  contextTokens: 4096,
  chat,
  close() {},
});

test('the self-test says why a model failed it', async () => {
  const { signal } = new AbortController();
  const babbles = modelThat(async () => ({ text: '!!!!', truncated: true, prefilledTokens: 1 }));
  const throws = modelThat(() => Promise.reject(new Error('The device was lost.')));
  expect(await selfTest(babbles, signal)).toEqual({ ok: false, reason: expect.stringContaining('It said "!!!!"') });
  expect(await selfTest(throws, signal)).toEqual({ ok: false, reason: 'The device was lost.' });
});

test('a cancelled self-test is not a failed one', async () => {
  const model = modelThat((_, signal) => Promise.reject(signal.reason));
  await expect(selfTest(model, AbortSignal.abort('cancelled'))).rejects.toBe('cancelled');
});
