import { spawn } from 'node:child_process';
import type { RequestListener } from 'node:http';
import { createRequire } from 'node:module';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { StreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/streamableHttp.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { serveRequests } from './serve.ts';

/** It downloads whatever address it is given, and one of its own by default. */
const WITHHELD = 'gzip-file-as-resource';

/** Serves MCP over Streamable HTTP with no sessions, from a new server for each request. */
function mcpListener(create: () => Server): RequestListener {
  return async (request, response) => {
    const server = create();
    const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: undefined });
    response.on('close', () => server.close());
    await server.connect(transport);
    await transport.handleRequest(request, response);
  };
}

function relayTo(upstream: Client, name: string): Server {
  const server = new Server({ name, version: '1' }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, async ({ params }) => {
    const page = await upstream.listTools(params);
    return { ...page, tools: page.tools.filter((tool) => tool.name !== WITHHELD) };
  });
  server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: input } }, { signal }) => {
    if (name === WITHHELD) throw new Error(`Tool ${name} not found`);
    return upstream.callTool({ name, arguments: input }, undefined, { signal });
  });
  return server;
}

/** The servers speak stdio, or listen on every interface, so each runs as a child behind a loopback relay. */
async function mount(name: string, args: string[], env: Record<string, string>, signal: AbortSignal): Promise<string> {
  const program = createRequire(import.meta.url).resolve(`@modelcontextprotocol/server-${name}/dist/index.js`);
  // A tool prints the environment, so the child inherits none.
  const child = spawn(process.execPath, [program, ...args], { env, stdio: ['pipe', 'pipe', 'ignore'] });
  signal.addEventListener('abort', () => child.kill('SIGKILL'));
  // A call that is under way at that moment is cancelled by a message to the dead child.
  child.stdin.on('error', () => {});
  const upstream = new Client({ name: 'relay', version: '1' });
  // The SDK's client transport would start the child itself, with part of this environment.
  await upstream.connect(new StdioServerTransport(child.stdout, child.stdin));
  const listener = mcpListener(() => relayTo(upstream, name));
  return `${await serveRequests(listener, signal)}/mcp`;
}

/** The MCP project's three reference servers, on `files/` and `graph.jsonl` in the folder. Gives their addresses. */
export function startReferenceServers(folder: string, signal: AbortSignal): Promise<string[]> {
  return Promise.all([
    mount('everything', ['stdio'], {}, signal),
    mount('filesystem', [path.join(folder, 'files')], {}, signal),
    mount('memory', [], { MEMORY_FILE_PATH: path.join(folder, 'graph.jsonl') }, signal),
  ]);
}
