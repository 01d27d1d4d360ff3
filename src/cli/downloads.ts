import { constants } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import type { BrowserContext, Download } from 'playwright-core';
import { log } from './terminal.ts';

async function save(download: Download, folder: string): Promise<string> {
  await mkdir(folder, { recursive: true });
  const { name, ext } = path.parse(download.suggestedFilename());
  for (let copy = 0; ; copy++) {
    const file = path.resolve(folder, `${name}${copy > 0 ? ` (${copy})` : ''}${ext}`);
    try {
      await copyFile(await download.path(), file, constants.COPYFILE_EXCL);
      log(`  Saved ${file}`);
      return file;
    } catch (error) {
      if (Object(error).code !== 'EEXIST') throw error;
    }
  }
}

/** Playwright deletes downloads with the browser. Returns a function that gives the files saved since its last call. */
export function keepDownloads(context: BrowserContext, folder: string): () => Promise<string[]> {
  const saving: Promise<string[]>[] = [];
  const keep = (download: Download): void => {
    const report = (error: Error): string[] => {
      log(`  ${download.suggestedFilename()} was not saved: ${error.message}`);
      return [];
    };
    saving.push(save(download, folder).then((file) => [file], report));
  };
  for (const page of context.pages()) page.on('download', keep);
  context.on('page', (page) => page.on('download', keep));
  return async () => (await Promise.all(saving.splice(0))).flat();
}
