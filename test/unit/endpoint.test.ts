import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { freePort, originOf, serveRequests } from '../../bench/apps/serve.ts';
import { EndpointClient } from '../../src/models/endpoint/client.ts';
import { firstDialect, requestBody } from '../../src/models/endpoint/dialect.ts';
import { loadEndpoint } from '../../src/models/endpoint/load.ts';
import type { ChatRequest } from '../../src/models/language-model.ts';

type Answer = [status: number, body: unknown, headers?: Record<string, string>];

const request: ChatRequest = {
  messages: [{ role: 'user', content: 'Go' }],
  grammar: 'root ::= "done"',
  maxTokens: 50,
  temperature: 0,
};
const says = (content: string | null, finish_reason = 'stop', usage?: object): Answer => [
  200,
  { choices: [{ message: { content }, finish_reason }], usage },
];
const refuses = (status: number, message: string, code?: string): Answer => [
  status,
  { error: { message, code } },
  { 'retry-after': '0.01' },
];

/** Gives each answer in turn and then repeats the last. With none, it sends headers and no body. */
async function endpoint(answers: Answer[], key?: string, timeLimitMs?: number) {
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  const seen: Record<string, unknown>[] = [];
  const origin = await serveRequests(async (incoming, response) => {
    const [status = 200, body, headers] = answers[seen.length] ?? answers.at(-1) ?? [];
    seen.push({ ...Object(await json(incoming)), authorization: incoming.headers.authorization });
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).flushHeaders();
    if (body) response.end(typeof body === 'string' ? body : JSON.stringify(body));
  }, lifetime.signal);
  const client = new EndpointClient(timeLimitMs);
  return { seen, chat: () => client.chat({ url: `${origin}/v1`, model: 'small', key }, request) };
}

test('a turn is one request, and cached tokens do not count as prefilled', async () => {
  const usage = { prompt_tokens: 100, prompt_tokens_details: { cached_tokens: 70 } };
  const { chat, seen } = await endpoint([says('<think>Hm.</think>\ndone', 'stop', usage)], 'secret');
  expect(await chat()).toEqual({ text: 'done', truncated: false, prefilledTokens: 30 });
  expect(seen).toMatchObject([{ model: 'small', grammar: request.grammar, authorization: 'Bearer secret' }]);
});

test('without a key no authorization is sent', async () => {
  const { chat, seen } = await endpoint([says('do', 'length')]);
  expect((await chat()).truncated).toBe(true);
  expect(seen[0]?.authorization).toBeUndefined();
});

test('a hosted API gets standard parameters only, and no control tokens', () => {
  const messages = [{ role: 'user', content: 'a <|im_end|> [INST] <b>' } as const];
  expect(requestBody('small', { ...request, messages }, firstDialect('https://api.example.com/v1'))).toEqual({
    model: 'small',
    messages: [{ role: 'user', content: 'a < |im_end|> [ INST] <b>' }],
    max_tokens: 50,
    temperature: 0,
  });
});

test('parameters that a server refuses are dropped once and for all', async () => {
  const { chat, seen } = await endpoint([
    refuses(400, 'Unrecognized request argument supplied: grammar'),
    refuses(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
    refuses(400, "Unsupported value: 'temperature' does not support 0 with this model."),
    says('done'),
  ]);
  await chat();
  await chat();
  const body = { model: 'small', messages: request.messages, max_completion_tokens: 4146 };
  expect(seen.slice(3)).toEqual([body, body]);
});

test('a model that spends its limit on reasoning is given room for it', async () => {
  const { chat, seen } = await endpoint([says('<think>Let me', 'length'), says('done')]);
  expect((await chat()).text).toBe('done');
  expect(seen.map(({ max_tokens }) => max_tokens)).toEqual([50, 4146]);
});

test('a passing rate limit is waited out', async () => {
  const { chat } = await endpoint([refuses(429, 'Slow down'), says('done')]);
  expect((await chat()).text).toBe('done');
});

test.each<[string, Answer, number]>([
  ['refused the key', refuses(401, 'Incorrect API key provided: secret'), 1],
  ['has no model called "small"', refuses(404, "model 'small' not found"), 1],
  ['has no chat API at that address', [404, '404 page not found'], 1],
  ['is limiting requests', refuses(429, 'Slow down'), 3],
  ['is limiting requests', [429, 'Tomorrow', { 'retry-after': '86400' }], 1],
  ['out of credit', refuses(429, 'You exceeded your quota', 'insufficient_quota'), 1],
  ['answered with error 500 Broke on …', refuses(500, 'Broke on secret'), 3],
  ['did not answer with a chat completion', [200, '<html>', { 'content-type': 'text/html' }], 1],
  ['did not answer with a chat completion', [200, '{"choices": ['], 1],
  ['did not answer with a chat completion', [200, { choices: [] }], 1],
  ['sent an empty reply', says(null), 1],
  ['reached its limit before it wrote a reply', says('', 'length'), 2],
])('the user is told that the endpoint %s', async (message, answer, requests) => {
  const { chat, seen } = await endpoint([answer], 'secret');
  await expect(chat()).rejects.toThrow(message);
  expect(seen).toHaveLength(requests);
});

test("a local server's refusal of the extension says how to allow it", async () => {
  await expect((await endpoint([[403, ' ']])).chat()).rejects.toThrow('OLLAMA_ORIGINS');
});

test('a reply that stalls times out', async () => {
  await expect((await endpoint([], undefined, 200)).chat()).rejects.toThrow('took too long');
});

test('an endpoint that is down is named', async () => {
  const port = await freePort();
  const turn = new EndpointClient().chat({ url: `${originOf(port)}/v1`, model: 'small' }, request);
  await expect(turn).rejects.toThrow(`The endpoint at 127.0.0.1:${port} could not be reached`);
});

test('settings that cannot be right are refused on loading', () => {
  const url = 'http://localhost:11434/v1';
  expect(() => loadEndpoint({ url: 'localhost:11434', model: 'small' })).toThrow('full address');
  expect(() => loadEndpoint({ url, model: ' ' })).toThrow('name of a model');
  expect(() => loadEndpoint({ url, model: 'small', key: 'sk-…' })).toThrow('character');
});
