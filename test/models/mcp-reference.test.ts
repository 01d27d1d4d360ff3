import { setMaxListeners } from 'node:events';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeFiles } from '../../bench/apps/files.ts';
import { startReferenceServers } from '../../bench/apps/reference-servers.ts';
import { connectTools } from '../../src/tools/mcp/connect-tools.ts';
import type { Toolbox } from '../../src/tools/toolbox.ts';

const lifetime = new AbortController();
const { signal } = lifetime;
setMaxListeners(0, signal);
const countTokens = (text: string) => Math.ceil(text.length / 3);
let folder: string;
let tools: Toolbox;

const call = (tool: string, input: Record<string, unknown>, goal = '') =>
  tools.call(tool, input, { goal, budget: 300, countTokens }, signal);

beforeAll(async () => {
  folder = await mkdtemp(path.join(tmpdir(), 'tiller-mcp-'));
  const log = Array.from({ length: 50_000 }, (_, day) => `${day},${day === 31_234 ? 'hailstorm' : 'dry'},${day % 31}`);
  await writeFiles(folder, { 'files/log.csv': ['day,weather,degrees', ...log].join('\n') });
  const servers = (await startReferenceServers(folder, signal)).map((url) => ({ url }));
  tools = await connectTools(servers, signal);
});

afterAll(async () => {
  await tools.close();
  lifetime.abort();
  await rm(folder, { recursive: true });
});

test.each([
  ['What is the sum of 2 and 3?', 'get-sum {"a": number, "b": number} "Returns the sum of two numbers"'],
  ['Move a.txt to the archive', 'move_file {"source": string, "destination": string}'],
  ['Add an observation about Ada', 'add_observations {"observations": [{"entityName": string, "contents": [string]}]}'],
])('"%s" puts its tool first in a list that fits the budget', (goal, signature) => {
  const text = tools.describe(goal, 250, countTokens);
  expect(text.split('\n')[1]).toContain(signature);
  expect(text).toMatch(/\n\d+ more tools are left out\.$/);
  expect(countTokens(text)).toBeLessThanOrEqual(250);
});

test('a wrong call is explained in words that say what to write', () => {
  expect(tools.check('get-sum', { a: 1, b: 2 })).toBeUndefined();
  expect(tools.check('get_sum', {})).toMatch(/^invalid tool: there is no "get_sum"\. Nearest: get-sum \{"a"/);
  expect(tools.check('rename', {})).toContain('Nearest: move_file');
  expect(tools.check('get-sum', { a: '1' })).toBe(
    'invalid arguments: "b" is missing; "a" must be number, not string. Write it as: use get-sum {"a": number, "b": number}',
  );
  expect(tools.check('create_entities', { entities: [{ name: 'Ada', observations: [] }] })).toContain(
    '"entities.0.entityType" is missing',
  );
  expect(tools.check('get-structured-content', { location: 'Leeds' })).toMatch(/allowed values.*"Chicago"/);
});

test('calls reach each of the three servers', async () => {
  expect(await call('get-sum', { a: 2, b: 3 })).toEqual({ ok: true, text: '"The sum of 2 and 3 is 5."' });
  await call('write_file', { path: 'note.txt', content: 'Sow leeks' });
  expect(await readFile(path.join(folder, 'files/note.txt'), 'utf8')).toBe('Sow leeks');
  const ada = { name: 'Ada', entityType: 'person', observations: ['Keeps bees'] };
  await call('create_entities', { entities: [ada] });
  expect(await call('search_nodes', { query: 'bees' })).toEqual({
    ok: true,
    text: JSON.stringify({ entities: [ada], relations: [] }),
  });
});

test('the servers have no environment to print', async () => {
  expect(await call('get-env', {})).toEqual({ ok: true, text: expect.not.stringContaining('PATH') });
});

test("a tool's own error is a failure with a known outcome", async () => {
  expect(await call('read_text_file', { path: 'absent.txt' })).toEqual({
    ok: false,
    error: expect.stringMatching(/^the tool says "ENOENT/),
  });
});

test('a huge result keeps its first line and the line that the goal asks about', async () => {
  const outcome = await call('read_text_file', { path: 'log.csv' }, 'On which day was the hailstorm?');
  const text = outcome.ok ? outcome.text : '';
  expect(text).toMatch(/^"day,weather,degrees"\n.*"31234,hailstorm,17"\n\d+ of 50001 parts are left out\.$/s);
  expect(countTokens(text)).toBeLessThanOrEqual(300);
});

test('images and links are named, and their bytes left out', async () => {
  expect(await call('get-tiny-image', {})).toMatchObject({
    text: expect.stringContaining('\nAn image of type "image/png", not shown.\n'),
  });
  expect(await call('get-resource-links', { count: 1 })).toMatchObject({
    text: expect.stringMatching(/A link to ".+": "demo:/),
  });
});
