import sirv from 'sirv';
import { fromDebian } from './install.ts';
import { serveRequests } from './serve.ts';

const HTML = '/usr/share/doc/python3.11/html';

export async function startPythonDocs(signal: AbortSignal) {
  await fromDebian(['python3.11-doc'], `${HTML}/index.html`);
  // Only in `dev` mode does sirv look files up as they are asked for, and Debian links some of them from elsewhere.
  return { origin: await serveRequests(sirv(HTML, { dev: true }), signal) };
}
