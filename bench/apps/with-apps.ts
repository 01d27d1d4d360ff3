import { chmod, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { startDokuWiki } from './dokuwiki.ts';
import { startGitea } from './gitea.ts';
import { startPythonDocs } from './python-docs.ts';
import { startTiddlyWiki } from './tiddlywiki.ts';

// In turn, because two installs by one package manager can't overlap.
const startApps = async (folder: string, signal: AbortSignal) => ({
  docs: await startPythonDocs(signal),
  tiddlywiki: await startTiddlyWiki(path.join(folder, 'tiddlywiki'), signal),
  dokuwiki: await startDokuWiki(path.join(folder, 'dokuwiki'), signal),
  gitea: await startGitea(path.join(folder, 'gitea'), signal),
});

export type Apps = Awaited<ReturnType<typeof startApps>>;

/** Runs `use` beside freshly seeded applications. Its signal aborts when this process is told to stop. */
export async function withApps<Result>(use: (apps: Apps, signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(path.join(tmpdir(), 'tiller-apps-'));
  const lifetime = new AbortController();
  const stop = () => lifetime.abort();
  process.once('SIGINT', stop).once('SIGTERM', stop);
  try {
    // Gitea may run as another user, who must reach its folder.
    await chmod(folder, 0o711);
    return await use(await startApps(folder, lifetime.signal), lifetime.signal);
  } finally {
    stop();
    process.off('SIGINT', stop).off('SIGTERM', stop);
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
