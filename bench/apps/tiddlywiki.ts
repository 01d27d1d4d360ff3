import path from 'node:path';
import { writeFiles } from './files.ts';
import { fromNpm, run } from './install.ts';
import { freePort, HOST, originOf, serveProgram } from './serve.ts';
import { TIDDLERS } from './tiddlywiki-seed.ts';

interface Tiddler {
  text?: string;
  /** Only the fields that are not TiddlyWiki's own. */
  fields?: Record<string, string>;
}

export async function startTiddlyWiki(folder: string, signal: AbortSignal) {
  const program = path.join(await fromNpm('tiddlywiki', '5.4.1'), 'tiddlywiki.js');
  await run(process.execPath, [program, folder, '--init', 'server']);
  const files = TIDDLERS.map((tiddler, index) => [
    `tiddlers/${index}.json`,
    JSON.stringify([{ type: 'text/vnd.tiddlywiki', modified: '20240301120000000', ...tiddler }]),
  ]);
  await writeFiles(folder, Object.fromEntries(files));

  const port = await freePort();
  const origin = originOf(port);
  const args = [program, folder, '--listen', `host=${HOST}`, `port=${port}`];
  await serveProgram(process.execPath, args, `${origin}/status`, { signal });
  const addressOf = (title: string) => `${origin}/recipes/default/tiddlers/${encodeURIComponent(title)}`;
  return {
    origin,
    async addTiddler(tiddler: { title: string }): Promise<void> {
      const headers = { 'x-requested-with': 'TiddlyWiki' };
      const response = await fetch(addressOf(tiddler.title), { method: 'PUT', headers, body: JSON.stringify(tiddler) });
      if (!response.ok) throw new Error(`TiddlyWiki refused ${tiddler.title}.`);
    },
    async tiddler(title: string): Promise<Tiddler | undefined> {
      const response = await fetch(addressOf(title));
      return response.ok ? response.json() : undefined;
    },
  };
}
