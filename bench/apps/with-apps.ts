import { chmod } from 'node:fs/promises';
import path from 'node:path';
import { startDokuWiki } from './dokuwiki.ts';
import { startGitea } from './gitea.ts';
import { startPythonDocs } from './python-docs.ts';
import { startTiddlyWiki } from './tiddlywiki.ts';
import { withScratch } from './with-scratch.ts';

// In turn, because two installs by one package manager can't overlap.
const startApps = async (folder: string, signal: AbortSignal) => ({
  docs: await startPythonDocs(signal),
  tiddlywiki: await startTiddlyWiki(path.join(folder, 'tiddlywiki'), signal),
  dokuwiki: await startDokuWiki(path.join(folder, 'dokuwiki'), signal),
  gitea: await startGitea(path.join(folder, 'gitea'), signal),
});

export type Apps = Awaited<ReturnType<typeof startApps>>;

/** Runs `use` beside freshly seeded applications. */
export function withApps<T>(use: (apps: Apps, signal: AbortSignal, folder: string) => Promise<T>): Promise<T> {
  return withScratch(async (folder, signal) => {
    // Gitea may run as another user, who must reach its folder.
    await chmod(folder, 0o711);
    return use(await startApps(folder, signal), signal, folder);
  });
}
