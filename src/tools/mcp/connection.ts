import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  ListToolsResultSchema,
  McpError,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { CfWorkerJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/cfworker';
import pTimeout from 'p-timeout';
import manifest from '../../../manifest.json' with { type: 'json' };
import type { ToolServer } from '../toolbox.ts';
import { cite } from './signature.ts';
import { CUT, openTransport } from './transport.ts';

const CONNECT_MS = 15_000;
const FAREWELL_MS = 1000;
const MAX_PAGES = 200;
/** A call that keeps reporting progress gets this many time-outs' worth. */
const PROGRESS_FACTOR = 10;

export type Answer = { result: CallToolResult } | { error: string; unknown?: boolean };

export interface Connection {
  name: string;
  tools: Tool[];
  call(name: string, input: Record<string, unknown>, timeoutMs: number, signal: AbortSignal): Promise<Answer>;
  close(): Promise<void>;
}

const statusOf = (error: unknown): number => (error instanceof StreamableHTTPError && error.code) || 0;
const isTimeout = (error: unknown): boolean =>
  error instanceof McpError ? error.code === ErrorCode.RequestTimeout : Object(error).name === 'TimeoutError';

function whyUnconnected(error: unknown, { key }: ToolServer): string {
  if ([401, 403].includes(statusOf(error))) return key ? 'refused the key' : 'needs a key';
  if (isTimeout(error)) return `did not answer within ${CONNECT_MS / 1000} seconds`;
  if (error instanceof TypeError) return "can't be reached. Check that it is running";
  if (statusOf(error) >= 500) return `failed with HTTP ${statusOf(error)}`;
  return 'does not speak MCP over Streamable HTTP. Check the address, which often ends in /mcp';
}

/** Only a refusal by the server itself shows that nothing happened. */
function failureOf(error: unknown): Answer {
  const status = statusOf(error);
  if (status >= 400 && status < 500) return { error: `the server refused the call with HTTP ${status}` };
  if (error instanceof McpError && !isTimeout(error) && !error.message.endsWith(CUT)) {
    return { error: `the server says ${cite(error.message.replace(/^(MCP error -?\d+: )+/, ''), 300)}` };
  }
  const cause = isTimeout(error) ? 'the tool did not answer in time' : 'no readable answer came back';
  return { error: `${cause}, so it may or may not have run`, unknown: true };
}

async function listTools(client: Client, signal: AbortSignal): Promise<Tool[]> {
  if (!client.getServerCapabilities()?.tools) return [];
  const tools = new Map<string, Tool>();
  const cursors = new Set<string | undefined>();
  let cursor: string | undefined;
  while (!cursors.has(cursor) && cursors.size < MAX_PAGES) {
    cursors.add(cursor);
    // `client.listTools` would have a result that strays from its output schema thrown away, after the tool has run.
    const page = await client.request({ method: 'tools/list', params: { cursor } }, ListToolsResultSchema, { signal });
    for (const tool of page.tools) tools.set(tool.name, tool);
    cursor = page.nextCursor;
  }
  return [...tools.values()].filter(({ execution }) => execution?.taskSupport !== 'required');
}

/** The SDK never stops listening to a request's signal, and would cancel requests that were answered long ago. */
async function whileRunning<T>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  const own = new AbortController();
  const abort = (): void => own.abort(signal.reason);
  signal.addEventListener('abort', abort);
  return work(own.signal).finally(() => signal.removeEventListener('abort', abort));
}

/** Rejects with a message for the user. */
export async function connect(server: ToolServer, stop: AbortSignal): Promise<Connection> {
  if (!/^https?:\/\//i.test(server.url) || !URL.canParse(server.url)) {
    throw new Error(`${cite(server.url, 200)} is not a tool server's address. It must start with http:// or https://.`);
  }
  const transport = openTransport(server);
  const jsonSchemaValidator = new CfWorkerJsonSchemaValidator();
  const client = new Client({ name: manifest.name, version: manifest.version }, { jsonSchemaValidator });
  async function close(): Promise<void> {
    await pTimeout(transport.terminateSession(), { milliseconds: FAREWELL_MS }).catch(() => {});
    await client.close();
  }

  const handshake = whileRunning(stop, async (signal) => {
    await client.connect(transport, { signal });
    return listTools(client, signal);
  });
  const tools = await pTimeout(handshake, { milliseconds: CONNECT_MS, signal: stop }).catch(async (cause) => {
    await close();
    stop.throwIfAborted();
    // The query may hold a key.
    const { origin, pathname } = new URL(server.url);
    throw new Error(`The tool server at ${origin}${pathname} ${whyUnconnected(cause, server)}.`, { cause });
  });

  return {
    name: client.getServerVersion()?.name ?? '',
    tools,
    close,
    async call(name, input, timeout, stopCall) {
      const request = { method: 'tools/call', params: { name, arguments: input } } as const;
      const limits = { timeout, maxTotalTimeout: timeout * PROGRESS_FACTOR, resetTimeoutOnProgress: true };
      try {
        const result = await whileRunning(stopCall, (signal) =>
          // A server reports progress only to a client that listens for it.
          client.request(request, CallToolResultSchema, { ...limits, signal, onprogress() {} }),
        );
        return { result };
      } catch (error) {
        stopCall.throwIfAborted();
        return failureOf(error);
      }
    },
  };
}
