import { type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import getPort from 'get-port';

export const HOST = '127.0.0.1';
const START_LIMIT_MS = 120_000;

export const freePort = () => getPort({ host: HOST });
export const originOf = (port: number) => `http://${HOST}:${port}`;

/** Serves on loopback until the signal aborts, and gives the origin. */
export async function serveRequests(listener: RequestListener, signal: AbortSignal): Promise<string> {
  const server = createServer(listener).listen({ host: HOST, port: 0, signal });
  signal.addEventListener('abort', () => server.closeAllConnections());
  await once(server, 'listening');
  return originOf((server.address() as AddressInfo).port);
}

/** Runs a server program until the signal aborts, and resolves once `readyUrl` answers with success. */
export async function serveProgram(
  command: string,
  args: string[],
  readyUrl: string,
  options: SpawnOptions & { signal: AbortSignal },
): Promise<void> {
  const child = spawn(command, args, { ...options, killSignal: 'SIGKILL', stdio: ['ignore', 'pipe', 'pipe'] });
  let log = '';
  const record = (text: unknown) => {
    log = `${log}${text}`.slice(-2000);
  };
  child.on('error', record);
  child.stdout.on('data', record);
  child.stderr.on('data', record);

  const deadline = AbortSignal.any([options.signal, AbortSignal.timeout(START_LIMIT_MS)]);
  while (child.exitCode === null && child.signalCode === null && !deadline.aborted) {
    const response = await fetch(readyUrl, { signal: deadline }).catch(() => undefined);
    await response?.body?.cancel();
    if (response?.ok) return;
    await sleep(100);
  }
  throw new Error(`${command} did not start:\n${log}`);
}
