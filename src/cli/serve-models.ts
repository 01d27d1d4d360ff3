import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ModelSource, Progress } from '../models/sources.ts';
import { serveMirror } from './mirror.ts';
import { NativePlanner } from './native-planner.ts';
import { servePlanners } from './serve-planners.ts';

const LOG_STEPS = 5;

export interface ServeOptions {
  native: boolean;
  log(line: string): void;
}

export interface ModelServer {
  source: ModelSource;
  close(): Promise<void>;
}

/** Serves the command line's model cache to the extension, on loopback. */
export async function serveModels({ native, log }: ServeOptions): Promise<ModelServer> {
  // Any web page can reach a loopback port, but none can guess this.
  const secret = randomUUID();
  const planner = new NativePlanner();
  const closing = new AbortController();
  const onProgress = logProgress(log);

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const [, given, service, route = ''] = /^\/([^/]+)\/([^/]+)(\/.*)$/.exec(request.url ?? '') ?? [];
    if (given !== secret) return void response.writeHead(404).end();
    // The download goes on when the extension tires of waiting, so that its next try finds the file.
    if (service === 'hub') return serveMirror(route, request, response, { signal: closing.signal, onProgress });
    const hungUp = new AbortController();
    response.on('close', () => hungUp.abort());
    return servePlanners(route, request, response, { signal: hungUp.signal, onProgress, native: planner });
  }

  const server = createServer((request, response) => {
    serve(request, response).catch((error: Error) => {
      if (response.headersSent) response.destroy();
      else response.writeHead(500).end(error.message);
    });
  });
  // A native pass blocks this thread, and a timer that fired late would drop a connection just as it is reused.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/${secret}`;
  return {
    source: { mirror: `${url}/hub`, planners: `${url}/planners`, native },
    async close() {
      closing.abort();
      server.close().closeAllConnections();
      await planner.close();
    },
  };
}

function logProgress(log: ServeOptions['log']): (progress: Progress) => void {
  const logged = new Map<string, number>();
  return ({ label, loaded, total }) => {
    const step = Math.floor((loaded / total) * LOG_STEPS);
    if (logged.get(label) === step) return;
    logged.set(label, step);
    log(`${label}: ${Math.floor((loaded / total) * 100)}%${total > 1e6 ? ` of ${Math.round(total / 1e6)} MB` : ''}`);
  };
}
