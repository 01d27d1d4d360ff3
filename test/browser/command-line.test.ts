import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { scriptedEndpoint } from '../support/scripted-endpoint.ts';
import { openSite } from '../support/site.ts';

const [site, endpoint, folder] = await Promise.all([
  openSite(),
  scriptedEndpoint(),
  mkdtemp(path.join(tmpdir(), 'tiller-cli-')),
]);
afterAll(() => Promise.all([site.close(), endpoint.close(), rm(folder, { recursive: true })]));

const url = site.serve(
  '<title>Desk</title><button id=ring onclick="this.after(\'Rung\')">Ring the bell</button><a href=/help>Customer support</a>',
);
const scripted = ['--planner', endpoint.url, '--model', 'scripted'];

function tiller(...args: string[]): Promise<{ code: number; json: never; stderr: string }> {
  return new Promise((resolve) => {
    execFile(process.execPath, ['bin/tiller.js', ...args, '--json'], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, json: stdout && JSON.parse(stdout), stderr }),
    );
  });
}

async function fileOf(value): Promise<string> {
  const file = path.join(folder, crypto.randomUUID());
  await writeFile(file, JSON.stringify(value));
  return file;
}

test('a task needs --yes to change anything', async () => {
  endpoint.script('click "Ring the bell"', 'click "Ring the bell"', 'done "rung"');
  expect(await tiller('run', 'ring', '--url', url, ...scripted)).toMatchObject({
    code: 1,
    json: { status: 'needs-approval' },
  });
  expect(await tiller('run', 'ring', '--url', url, '--yes', ...scripted)).toMatchObject({
    code: 0,
    json: { status: 'done', answer: 'rung', files: [], steps: 1, plannerCalls: 2 },
  });
});

test('one bad task does not lose the others', async () => {
  endpoint.script('done');
  const tasks = [
    { name: 'empty', url, goal: '' },
    { name: 'closed', url: 'chrome://version', goal: 'x' },
    { name: 'fine', url, goal: 'x' },
  ];
  const { code, json } = await tiller('run', '--tasks', await fileOf(tasks), ...scripted);
  expect({ code, json }).toMatchObject({
    code: 1,
    json: [
      { name: 'empty', status: 'failed', reason: expect.stringContaining('empty') },
      { status: 'failed', reason: expect.stringContaining('does not let extensions') },
      { status: 'done' },
    ],
  });
});

test('bad usage exits with 2 and names its cause', async () => {
  const cases = [
    [['run', ' ', '--url', url], 'goal is empty'],
    [['run', 'x'], '--url'],
    [['run', 'x', '--url', url, '--planner', 'builtin:9b'], 'no planner'],
    [['replay', 'nowhere.json'], 'There is no file'],
    [['replay', await fileOf([{ url, steps: [{ action: 'type', target: { name: 'x' } }] }])], '[0].steps[0].text'],
  ];
  for (const [args, cause] of cases)
    expect(await tiller(...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test('observe lists elements with selectors, and find goes by words and by meaning', async () => {
  const [page] = (await tiller('observe', url)).json;
  expect(page.elements).toContainEqual({ role: 'button', name: 'Ring the bell', selector: '#ring' });
  const queries = ['click "Ring the bell"', 'get help from customer service', 'click "Pay now"'].map((subgoal) => ({
    url,
    subgoal,
  }));
  const [literal, described, absent] = (await tiller('find', '--queries', await fileOf(queries))).json;
  expect([literal.sure, literal.candidates[0].selector]).toEqual([true, '#ring']);
  expect(described.candidates[0].name).toBe('Customer support');
  expect(absent.sure).toBe(false);
});

test('a tool is called only with approval and with arguments that fit', async () => {
  const calls = [];
  const mcp = site.serve(async (request, response) => {
    const server = new McpServer({ name: 'sums', version: '1' });
    server.registerTool('double', { inputSchema: { n: z.number() } }, ({ n }) => ({
      content: [{ type: 'text', text: String(calls.push(n) && 2 * n) }],
    }));
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    await server.connect(transport);
    await transport.handleRequest(request, response);
  });
  const run = (...flags) => {
    endpoint.script('use double {"n": "x"}', 'use double {"n": 21}', 'done');
    return tiller('run', 'double 21', '--url', url, '--mcp', mcp, ...scripted, ...flags);
  };
  expect((await run()).json.status).toBe('needs-approval');
  expect((await run('--yes')).json.status).toBe('done');
  expect(calls).toEqual([21]);
  expect(endpoint.requests.map(({ messages }) => messages.at(-1).content)).toEqual([
    expect.stringContaining('double {"n": number}'),
    expect.stringContaining('invalid arguments'),
    expect.stringContaining('42'),
  ]);
});
