import { constants } from 'node:fs';
import { copyFile, writeFile } from 'node:fs/promises';
import type { BrowserContext, Download } from 'playwright-core';
import type { Attachment } from '../agent/attachment.ts';
import { saveFile } from './save-file.ts';
import { log } from './terminal.ts';

export interface SavedFiles {
  /** For a file that Tiller made itself. */
  add(file: Attachment): Promise<void>;
  /** The paths of the files saved since the last call. */
  take(): Promise<string[]>;
}

/** Playwright deletes downloads with the browser. */
export function keepDownloads(context: BrowserContext, folder: string): SavedFiles {
  const saving: Promise<string | undefined>[] = [];
  const keep = (download: Download): void => {
    const name = download.suggestedFilename();
    const saved = saveFile(folder, name, async (file) =>
      copyFile(await download.path(), file, constants.COPYFILE_EXCL),
    );
    saving.push(saved.catch(({ message }) => void log(`  ${name} was not saved: ${message}`)));
  };
  for (const page of context.pages()) page.on('download', keep);
  context.on('page', (page) => page.on('download', keep));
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
