import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { openExtension } from '../../src/cli/extension.ts';
import { serveModels } from '../../src/cli/serve-models.ts';
import { scriptedEndpoint } from './scripted-endpoint.ts';
import { openSite } from './site.ts';

export const attached = (name, content) => ({ name, type: '', base64: Buffer.from(content).toString('base64') });

/** The real extension and loop, with a scripted planner. */
export async function openChores() {
  const out = await mkdtemp(path.join(tmpdir(), 'tiller-out-'));
  const [site, endpoint, models, extension] = await Promise.all([
    openSite(),
    scriptedEndpoint(),
    serveModels({ native: false, log() {} }),
    openExtension({ out }),
  ]);
  afterAll(async () => {
    await Promise.all([extension.context.close(), models.close(), site.close(), endpoint.close()]);
    await rm(out, { recursive: true });
  });

  /** `news` is the last message of each planner turn. */
  async function run(url, goal, replies, launch = {}) {
    endpoint.script(...replies);
    const planner = { kind: 'endpoint', url: endpoint.url, model: 'scripted' };
    await extension.call('prepare', {
      source: models.source,
      planner,
      approveAll: true,
      files: [],
      noMemory: true,
      ...launch,
    });
    const result = await extension.call('run', { url, goal });
    return {
      ...result,
      files: await extension.finishTask(),
      news: endpoint.requests.map(({ messages }) => messages.at(-1).content),
    };
  }

  /** A page that is drawn from its query, and that keeps what is posted to it. */
  function app(draw, onPost = () => {}) {
    const posted = [];
    const url = site.serve(async (request, response) => {
      if (request.method === 'POST') {
        const fields = Object.fromEntries(new URLSearchParams(await new Response(request).text()));
        posted.push(fields);
        await onPost(fields);
      }
      const query = Object.fromEntries(new URL(request.url, 'http://site').searchParams);
      response
        .writeHead(200, { 'content-type': 'text/html; charset=utf-8' })
        .end(`<!doctype html>${draw(query, request.method)}`);
    });
    return { url, posted };
  }
  return { run, app, site, extension };
}
