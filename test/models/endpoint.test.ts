import type { Page } from 'playwright-core';
import { beforeAll, expect, test } from 'vitest';
import { CannotInstallError } from '../../bench/apps/install.ts';
import { serveRequests } from '../../bench/apps/serve.ts';
import { startLlamaCpp } from '../../bench/llama-cpp/start.ts';
import type { ChatRequest, Message } from '../../src/models/language-model.ts';
import { chat, msToAbort, openGeneralModels } from './general/open.ts';

const lifetime = new AbortController();
const question: Message = { role: 'user', content: 'What is the capital of France?' };
const request: ChatRequest = { messages: [question], grammar: 'root ::= [^\\n]+', maxTokens: 30, temperature: 0 };
let page: Page;

const load = (url: string) =>
  page.evaluate((url) => {
    globalThis.model?.close();
    globalThis.model = general.loadEndpoint({ url, model: 'smollm2' });
  }, url);

beforeAll(async () => {
  const opened = await openGeneralModels();
  page = opened.page;
  return () => opened.close().finally(() => lifetime.abort());
});

test('loading sends nothing, and an abort hangs up at once and leaves the model usable', async () => {
  const seen = { requests: 0, closed: 0 };
  const origin = await serveRequests((_, response) => {
    response.on('close', () => seen.closed++);
    if (++seen.requests === 2) return;
    response.setHeader('content-type', 'application/json').end('{"choices": [{"message": {"content": "done"}}]}');
  }, lifetime.signal);
  await load(`${origin}/v1`);
  await chat(page, request);
  expect(seen.requests).toBe(1);
  expect(await msToAbort(page, request)).toBeLessThan(200);
  await expect.poll(() => seen.closed).toBe(2);
  expect((await chat(page, request)).text).toBe('done');
});

test('llama.cpp answers, reuses its cache, keeps to the grammar and reports its limits', async ({ skip }) => {
  const url = await startLlamaCpp('135m', lifetime.signal).catch((error) => {
    if (!(error instanceof CannotInstallError) || process.env.CI === 'true') throw error;
    console.warn(`Skipping the llama.cpp test: ${error.message}`);
    return skip(error.message);
  });
  await load(url);
  const system: Message = { role: 'system', content: 'You answer questions about geography in one short sentence.' };
  const first = await chat(page, { ...request, messages: [system, question] });
  expect(first.text).toContain('Paris');

  const messages: Message[] = [system, question, { role: 'assistant', content: first.text }, question];
  const second = await chat(page, { ...request, messages, grammar: 'root ::= "done \\"" ("Paris" | "Rome") "\\""' });
  expect(second).toMatchObject({ text: expect.stringMatching(/^done "(Paris|Rome)"$/), truncated: false });
  expect(second.prefilledTokens).toBeGreaterThan(0);
  expect(second.prefilledTokens).toBeLessThan(first.prefilledTokens);

  expect((await chat(page, { ...request, maxTokens: 2 })).truncated).toBe(true);
  const flood: Message = { role: 'user', content: 'word '.repeat(9000) };
  await expect(chat(page, { ...request, messages: [flood] })).rejects.toThrow('too small a context window');
}, 600_000);
