import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Step } from '../agent/step.ts';
import type { Episode } from './episode.ts';
import type { Recording } from './recording.ts';
import { type GeneratedSite, generateSite } from './sites/generate.tsx';

export type Recorder = (routine: { url: string; steps: Step[] }) => Promise<Recording>;

/** Serves each seed's site in turn and runs its script in the browser. Yields nothing for a script that goes wrong. */
export async function* recordEpisodes(seeds: Iterable<number>, record: Recorder): AsyncGenerator<Episode> {
  let pages: GeneratedSite['pages'] = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(new URL(request.url ?? '', 'http://site').pathname);
    response
      .writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' })
      .end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  try {
    for (const seed of seeds) {
      const { pages: generated, start, ...lesson } = generateSite(seed);
      pages = generated;
      const steps = lesson.script.filter(({ fails }) => !fails).map(({ step }) => step);
      const recording = await record({
        url: origin + start,
        steps: JSON.parse(JSON.stringify(steps).replaceAll('ORIGIN', origin)),
      });
      if (recording.outcomes.filter(({ ok }) => ok).length !== steps.length) continue;
      yield { seed, ...lesson, recording: JSON.parse(JSON.stringify(recording).replaceAll(origin, 'ORIGIN')) };
    }
  } finally {
    server.close().closeAllConnections();
  }
}
