import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { writeFiles } from '../../bench/apps/files.ts';
import { serveRequests } from '../../bench/apps/serve.ts';
import manifest from '../../manifest.json' with { type: 'json' };
import { launchChromium } from '../../src/cli/launch-chromium.ts';

test("the client holds a session under the extension's security policies, and sends no cookies", async () => {
  const lifetime = new AbortController();
  const extension = await mkdtemp(path.join(tmpdir(), 'tiller-mcp-'));
  onTestFinished(() => {
    lifetime.abort();
    return rm(extension, { recursive: true });
  });

  const server = new McpServer({ name: 'doubler', version: '1' });
  server.registerTool('double', { inputSchema: { n: z.number() }, outputSchema: { n: z.number() } }, ({ n }) => ({
    content: [],
    structuredContent: { n: 2 * n },
  }));
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport);
  const seen = new Set<string>();
  const url = await serveRequests((request, response) => {
    seen.add(`${request.method} ${request.headers.authorization} ${request.headers.cookie ?? 'no cookie'}`);
    return transport.handleRequest(request, response);
  }, lifetime.signal);

  const input = 'src/tools/mcp/connect-tools.ts';
  const rolldownOptions = { input, preserveEntrySignatures: 'strict', output: { entryFileNames: 'mcp.js' } } as const;
  await build({ configFile: false, logLevel: 'error', build: { outDir: extension, rolldownOptions } });
  const policies = Object.entries(manifest).filter(([key]) => /^(name|host_permissions)$|version$|policy$/.test(key));
  await writeFiles(extension, {
    'manifest.json': JSON.stringify(Object.fromEntries(policies)),
    'page.html': '<script type="module" src="page.js"></script>',
    // In a script of the page's own, since the policy does not bind what DevTools evaluates.
    'page.js': `
      import { connectTools } from './mcp.js';
      const { signal } = new AbortController();
      const tools = await connectTools([{ url: '${url}', key: 'k' }], signal);
      const reading = { goal: '', budget: 100, countTokens: (text) => text.length };
      const results = [tools.check('double', { n: 'x' }), await tools.call('double', { n: 21 }, reading, signal)];
      await tools.close();
      document.body.append(Object.assign(document.createElement('output'), { value: JSON.stringify(results) }));`,
  });

  const { context, origin } = await launchChromium({ extension });
  onTestFinished(() => context.close());
  await context.addCookies([{ url, name: 'session', value: 'private' }]);
  const page = await context.newPage();
  await page.goto(`${origin}/page.html`);
  expect(JSON.parse(await page.locator('output').innerText())).toEqual([
    expect.stringContaining('"n" must be number, not string'),
    { ok: true, text: '{"n":42}' },
  ]);
  expect([...seen]).toEqual(['POST Bearer k no cookie', 'DELETE Bearer k no cookie']);
});
