import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ErrorCode } from '@modelcontextprotocol/sdk/types.js';
import delay from 'delay';
import type { ToolServer } from '../toolbox.ts';

/** Time for the SDK to read its own copy of a stream that has ended. */
const GRACE_MS = 100;
export const CUT = 'The stream ended before the answer.';

/** The SDK's transport, except that a stream which ends without its answer fails at once and not at the time-out. */
export function openTransport({ url, key }: ToolServer): StreamableHTTPClientTransport {
  async function failAtEnd(id: number, stream: Response): Promise<void> {
    const events = await stream.text().catch(() => '');
    // A server that numbers its events may end a stream on purpose, and the SDK then asks for the rest.
    if (/^id:/m.test(events)) return;
    await delay(GRACE_MS);
    // The client ignores this if the request has had its answer.
    transport.onmessage?.({ jsonrpc: '2.0', id, error: { code: ErrorCode.ConnectionClosed, message: CUT } });
  }

  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: key ? { authorization: `Bearer ${key}` } : {} },
    async fetch(address, init) {
      // Tiller takes no notices from a server, and an idle stream would hold one of the browser's six connections to it.
      if (init?.method === 'GET' && !new Headers(init.headers).has('last-event-id')) {
        return new Response(null, { status: 405 });
      }
      // The extension may reach every host, so the user's cookies would otherwise go along.
      const response = await fetch(address, { ...init, credentials: 'omit' });
      const { id, method } = typeof init?.body === 'string' ? JSON.parse(init.body) : { id: undefined, method: '' };
      const isStream = response.headers.get('content-type')?.startsWith('text/event-stream');
      if (isStream && method && id !== undefined) void failAtEnd(id, response.clone());
      return response;
    },
  });
  return transport;
}
