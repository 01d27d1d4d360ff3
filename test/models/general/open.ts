import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { build, type Plugin } from 'vite';
import manifest from '../../../manifest.json' with { type: 'json' };
import { launchChromium } from '../../../src/cli/launch-chromium.ts';
import type { ChatRequest } from '../../../src/models/language-model.ts';

const PAGE = 'test/models/general/index.html';

/** Builds the general back ends into an extension with Tiller's policies. The plugins apply to their workers. */
export async function openGeneralModels(plugins: Plugin[] = []) {
  const extension = await mkdtemp(path.join(tmpdir(), 'tiller-general-'));
  await build({
    configFile: false,
    publicDir: false,
    logLevel: 'error',
    worker: { format: 'es', plugins: () => plugins },
    build: { outDir: extension, modulePreload: false, reportCompressedSize: false, rolldownOptions: { input: PAGE } },
  });
  const entries = {
    action: undefined,
    background: undefined,
    side_panel: undefined,
    icons: undefined,
    commands: undefined,
  };
  await writeFile(path.join(extension, 'manifest.json'), JSON.stringify({ ...manifest, ...entries }));
  const { context, origin } = await launchChromium({ extension });
  const page = await context.newPage();
  await page.goto(`${origin}/${PAGE}`);
  return { page, close: () => context.close().finally(() => rm(extension, { recursive: true })) };
}

/** Asks the page's `model`. */
export function chat(page: Page, request: ChatRequest) {
  return page.evaluate((request) => model.chat(request, general.never), request);
}

/** Aborts a turn in mid-course, and gives how long after that it rejected with the signal's reason. */
export function msToAbort(page: Page, request: ChatRequest) {
  return page.evaluate(async (request) => {
    const stop = new AbortController();
    const turn = model.chat(request, stop.signal).catch((reason) => reason);
    await new Promise((resolve) => setTimeout(resolve, 700));
    const start = performance.now();
    stop.abort();
    if ((await turn) !== stop.signal.reason) throw new Error('The turn ended for another reason.');
    return performance.now() - start;
  }, request);
}
