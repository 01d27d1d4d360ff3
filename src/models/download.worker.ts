import { expose } from 'comlink';
import type { CatalogueEntry } from './catalogue.ts';
import { download } from './download.ts';
import { privateFolder } from './private-folder.ts';
import type { LoadOptions, ModelSource } from './sources.ts';

const api = {
  async download(entry: CatalogueEntry, source: ModelSource, onProgress: LoadOptions['onProgress']) {
    // A download is cancelled by terminating this worker, which leaves a partial file to resume from.
    await download(entry, await privateFolder(entry.id), { source, onProgress, signal: new AbortController().signal });
  },
};

export type Downloader = typeof api;
expose(api);
