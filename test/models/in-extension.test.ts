import { beforeAll, describe, expect, test } from 'vitest';
import { type ModelServer, serveModels } from '../../src/cli/serve-models.ts';
import type { Progress } from '../../src/models/sources.ts';
import { type Harness, openHarness } from './harness/open.ts';
import { adapterFile, POSITIONS, pytorch, relativeError, TWO_LAYERS, thinned } from './reference.ts';

const SOFTWARE_WEBGPU = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader'];

let page: Harness['page'];
let server: ModelServer;
let mirrorOnly: { mirror?: string };

beforeAll(async () => {
  server = await serveModels({ native: false, log() {} });
  mirrorOnly = { mirror: server.source.mirror };
  const harness = await openHarness(SOFTWARE_WEBGPU);
  page = harness.page;
  return async () => {
    await harness.close();
    await server.close();
  };
});

test('a software adapter is never chosen, and the largest size is refused on wasm', async () => {
  expect(await page.evaluate(async () => Boolean(await navigator.gpu.requestAdapter()))).toBe(true);
  expect(await page.evaluate(() => tiller.checkMachine({}))).toMatchObject({
    device: 'wasm',
    gpu: undefined,
    webllm: undefined,
  });
  await expect(
    page.evaluate((source) => tiller.loadBuiltin('1.7b', tiller.options(source)), mirrorOnly),
  ).rejects.toThrow('needs a graphics card');
});

test('tokens are counted without the planner, from storage once there, until it is removed', async () => {
  const result = await page.evaluate(async (source) => {
    const stored = async () => (await tiller.listModels()).filter((model) => model.stored).map(({ id }) => id);
    const offline = tiller.options({ mirror: `${source.mirror}/gone` });
    const seen: Progress[] = [];
    await tiller.loadTokenCounter(tiller.options(source, seen));
    const before = await stored();
    const count = (await tiller.loadTokenCounter(offline))('click the Save button');
    await tiller.removeModel('tokenizer');
    const error = await tiller.loadTokenCounter(offline).catch(({ message }) => message);
    return { count, before, after: await stored(), error, first: seen[0]?.label };
  }, mirrorOnly);
  expect(result).toEqual({
    count: 4,
    before: ['tokenizer'],
    after: [],
    error: expect.stringContaining('answered 404'),
    first: 'Downloading Tokenizer (SmolLM2)',
  });
});

test('embeddings have unit length, keep their order and put like phrases together', async () => {
  const [self, alike, unlike, repeated, empty] = await page.evaluate(async (source) => {
    const embed = await tiller.loadEmbedder(tiller.options(source));
    const filler = Array.from({ length: 20 }, (_, index) => `Row ${index}`);
    const vectors = await embed(
      ['Sign in to your account', 'Log in', 'Banana bread', 'Sign in to your account', '', ...filler],
      tiller.never,
    );
    return vectors.map((vector) => vector.reduce((sum, value, index) => sum + value * (vectors[0]?.[index] ?? 0), 0));
  }, mirrorOnly);
  expect(self).toBeCloseTo(1, 4);
  expect(repeated).toBeCloseTo(1, 4);
  expect(alike).toBeGreaterThan(0.5);
  expect(unlike).toBeLessThan(0.2);
  expect(empty).not.toBeNaN();
});

test("wasm gives PyTorch's logits and WebGPU gives wasm's, through a cut-back cache and a single step", async () => {
  const { ids } = pytorch;
  const calls = [
    { tokens: [...ids.slice(0, -8), 900, 901, 902], count: 1 },
    { tokens: ids.slice(0, -1), count: POSITIONS - 1 },
    { tokens: ids, count: 1 },
  ];
  const adapter = new Uint8Array(await (await adapterFile()).arrayBuffer());
  const predict = async (device: 'wasm' | 'webgpu') => {
    const rows = await page.evaluate(
      async ({ base, device, source, calls, adapter }) => {
        await tiller.ensureStored(base, tiller.options(source));
        return tiller.probe().predict({ base, device, adapter: new Blob([adapter]) }, calls);
      },
      { base: TWO_LAYERS, device, source: mirrorOnly, calls, adapter },
    );
    return thinned(rows.slice(1));
  };
  const wasm = await predict('wasm');
  expect(relativeError(wasm, pytorch.adapted)).toBeLessThan(1e-4);
  // WebGPU's weights have 8 bits.
  expect(relativeError(await predict('webgpu'), wasm)).toBeLessThan(0.02);
});

test.each(['its own storage', "the command line's build", 'onnxruntime-node'])(
  'the planner passes its self-test from %s, stops at once in mid-prefill, and then answers again',
  async (from) => {
    const source = from === 'its own storage' ? mirrorOnly : { ...server.source, native: from === 'onnxruntime-node' };
    const result = await page.evaluate(async (source) => {
      const model = await tiller.loadBuiltin('135m', tiller.options(source));
      const ask = (content: string, signal: AbortSignal) =>
        model.chat(
          { messages: [{ role: 'user', content }], grammar: 'root ::= "done"', maxTokens: 8, temperature: 0 },
          signal,
        );
      const { ok } = await tiller.selfTest(model, tiller.never);
      const started = performance.now();
      const stopped = await ask('All work and no play. '.repeat(500), AbortSignal.timeout(300)).catch(
        ({ name }) => name,
      );
      const stopMs = performance.now() - started - 300;
      const { text } = await ask('Finish.', tiller.never);
      model.close();
      return { ok, stopped, stopMs, text, closed: await ask('Hi', tiller.never).catch(({ message }) => message) };
    }, source);
    expect(result).toMatchObject({
      ok: true,
      stopped: 'TimeoutError',
      text: 'done',
      closed: 'The planner was closed.',
    });
    expect(result.stopMs).toBeLessThan(1000);
  },
);

describe('a hosted worker', () => {
  const outcomeOf = (method: 'wait' | 'spin' | 'fail' | 'crash') =>
    page.evaluate(async (method) => {
      const host = tiller.hostProbe();
      const identity = () => host.call(tiller.never, (api) => api.identity());
      const before = await identity();
      const signal = method === 'wait' || method === 'spin' ? AbortSignal.timeout(50) : tiller.never;
      const error = await host
        .call<unknown>(signal, (api) => api[method]())
        .catch((reason) => (reason === signal.reason ? 'aborted' : reason.message));
      const next = await identity();
      host.close();
      return { error, started: Boolean(next), replaced: next !== before };
    }, method);

  test('is kept if it goes quiet after an abort', async () => {
    expect(await outcomeOf('wait')).toEqual({ error: 'aborted', started: true, replaced: false });
  });

  test('is replaced if it stays busy after an abort', async () => {
    expect(await outcomeOf('spin')).toEqual({ error: 'aborted', started: true, replaced: true });
  });

  test('is replaced after a failed call', async () => {
    expect(await outcomeOf('fail')).toEqual({ error: 'It went wrong.', started: true, replaced: true });
  });

  test('is replaced after a crash', async () => {
    const error = expect.stringMatching(/^The probe stopped unexpectedly .*Out of memory/);
    expect(await outcomeOf('crash')).toEqual({ error, started: true, replaced: true });
  });
});
