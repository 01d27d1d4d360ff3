import { randomUUID } from 'node:crypto';
import { chown, copyFile } from 'node:fs/promises';
import { type RequestListener, request } from 'node:http';
import path from 'node:path';
import { writeFiles } from './files.ts';
import { type GiteaApi, seedGitea } from './gitea-seed.ts';
import { fromCondaForge, isRoot, run } from './install.ts';
import { freePort, HOST, originOf, serveProgram, serveRequests } from './serve.ts';

const USER = 'robin';
const NOBODY = 65534;

const settings = (port: number, origin: string) => `
[server]
HTTP_ADDR = ${HOST}
HTTP_PORT = ${port}
ROOT_URL = ${origin}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[service]
ENABLE_REVERSE_PROXY_AUTHENTICATION = true
ENABLE_REVERSE_PROXY_AUTHENTICATION_API = true
[cron.update_checker]
ENABLED = false
[log]
LEVEL = Warn
`;

/** Tiller runs on a throwaway profile, which has no session, so every request is signed in on its way to Gitea. */
function signInProxy(port: number): RequestListener {
  return (incoming, outgoing) => {
    const headers = { ...incoming.headers, 'x-webauth-user': USER };
    const upstream = request({ host: HOST, port, method: incoming.method, path: incoming.url, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
    );
    incoming.pipe(upstream).on('error', () => outgoing.destroy());
    outgoing.on('close', () => upstream.destroy());
  };
}

function apiAt(origin: string): GiteaApi {
  return async (route, body, method = body ? 'POST' : 'GET') => {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${origin}/api/v1/${route}`, { method, headers, body: JSON.stringify(body) });
    const text = await response.text();
    if (method === 'GET' && response.status === 404) return undefined;
    if (!response.ok) throw new Error(`Gitea refused ${method} ${route}: ${text}`);
    return text ? JSON.parse(text) : undefined;
  };
}

export async function startGitea(folder: string, signal: AbortSignal) {
  const installed = await fromCondaForge('gitea=1.25', 'gitea');
  const port = await freePort();
  const origin = await serveRequests(signInProxy(port), signal);
  await writeFiles(folder, { 'app.ini': settings(port, origin) });

  // Gitea refuses to run as root, and another user can't reach a program in root's cache.
  const program = path.join(folder, 'gitea');
  await copyFile(installed, program);
  if (isRoot) for (const file of [folder, path.join(folder, 'app.ini')]) await chown(file, NOBODY, NOBODY);
  const options = {
    ...(isRoot && { uid: NOBODY, gid: NOBODY }),
    cwd: folder,
    env: { PATH: process.env.PATH, HOME: folder, USER: 'gitea' },
    signal,
  };

  const common = ['--work-path', folder, '--config', path.join(folder, 'app.ini')];
  const account = ['--admin', '--username', USER, '--email', `${USER}@example.org`, '--password', randomUUID()];
  await run(program, [...common, 'migrate'], options);
  await run(program, [...common, 'admin', 'user', 'create', ...account], options);
  await serveProgram(program, [...common, 'web'], `${originOf(port)}/api/healthz`, options);
  const api = apiAt(origin);
  await seedGitea(api);
  return { origin, api };
}
