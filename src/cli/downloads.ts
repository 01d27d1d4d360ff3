import { constants } from 'node:fs';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { BrowserContext } from 'playwright-core';
import type { Attachment } from '../agent/attachment.ts';
import { saveFile } from './save-file.ts';
import { log } from './terminal.ts';

export interface SavedFiles {
  /** For a file that Tiller made itself. */
  add(file: Attachment): Promise<void>;
  /** The paths of the files saved since the last call. */
  take(): Promise<string[]>;
}

/** Listens to the browser itself, because Playwright misses the side panel's downloads and deletes the others. */
export async function keepDownloads(context: BrowserContext, folder: string): Promise<SavedFiles> {
  const saving: Promise<string | undefined>[] = [];
  const endings = new Map<string, (file: string | undefined) => void>();
  const downloadPath = await mkdtemp(path.join(tmpdir(), 'tiller-downloads-'));
  const session = await context.browser()?.newBrowserCDPSession();
  session?.on('Browser.downloadWillBegin', ({ guid, suggestedFilename: name }) => {
    const save = (from: string | undefined): Promise<string> =>
      from
        ? saveFile(folder, name, (file) => copyFile(from, file, constants.COPYFILE_EXCL))
        : Promise.reject(new Error('it was cut short'));
    const ended = new Promise<string | undefined>((resolve) => endings.set(guid, resolve));
    saving.push(ended.then(save).catch(({ message }) => void log(`  ${name} was not saved: ${message}`)));
  });
  session?.on('Browser.downloadProgress', ({ guid, state, filePath = path.join(downloadPath, guid) }) => {
    if (state !== 'inProgress') endings.get(guid)?.(state === 'completed' ? filePath : undefined);
  });
  await session?.send('Browser.setDownloadBehavior', { behavior: 'allowAndName', downloadPath, eventsEnabled: true });
  context.once('close', async () => {
    for (const end of endings.values()) end(undefined);
    await Promise.all(saving);
    await rm(downloadPath, { recursive: true, force: true });
  });
  return {
    async add({ name, base64 }) {
      saving.push(
        Promise.resolve(
          await saveFile(folder, name, (file) => writeFile(file, base64, { encoding: 'base64', flag: 'wx' })),
        ),
      );
    },
    take: async () => (await Promise.all(saving.splice(0))).flatMap((file) => file ?? []),
  };
}
