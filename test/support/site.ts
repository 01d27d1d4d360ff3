import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Site {
  /** Serves HTML, or a handler's answer, at an address of its own, and returns that address. */
  serve(content: string | RequestListener): string;
  /** The same, on a host that Chromium takes for another site and gives another process. */
  serveElsewhere(content: string | RequestListener): string;
  close(): void;
}

/** A loopback server for inline pages. */
export async function openSite(): Promise<Site> {
  const routes = new Map<string, string | RequestListener>();
  const server = createServer((request, response) => {
    const content = routes.get(request.url?.split('?')[0] ?? '');
    if (typeof content === 'function') return content(request, response);
    response.writeHead(content === undefined ? 404 : 200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(`<!doctype html>${content ?? ''}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const serveOn = (host: string) => (content: string | RequestListener) => {
    const path = `/${routes.size}`;
    routes.set(path, content);
    return `http://${host}:${port}${path}`;
  };
  return {
    serve: serveOn('127.0.0.1'),
    serveElsewhere: serveOn('localhost'),
    close: () => server.close().closeAllConnections(),
  };
}
