import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from 'playwright-core';
import { build } from 'vite';
import manifest from '../../../manifest.json' with { type: 'json' };
import { launchChromium } from '../../../src/cli/launch-chromium.ts';

const PAGE = 'test/models/harness/index.html';

export interface Harness {
  /** A page whose `tiller` global is the models' API. */
  page: Page;
  close(): Promise<void>;
}

/** Builds the models into an extension of their own, under Tiller's security policies, so that dist/ has no hooks. */
export async function openHarness(args: string[] = []): Promise<Harness> {
  const extension = await mkdtemp(path.join(tmpdir(), 'tiller-models-'));
  await build({
    configFile: false,
    logLevel: 'error',
    worker: { format: 'es' },
    build: { outDir: extension, modulePreload: false, reportCompressedSize: false, rolldownOptions: { input: PAGE } },
  });
  const entries = ['action', 'background', 'side_panel', 'icons', 'commands'];
  const policies = Object.fromEntries(Object.entries(manifest).filter(([key]) => !entries.includes(key)));
  await writeFile(path.join(extension, 'manifest.json'), JSON.stringify(policies));
  const { context, origin } = await launchChromium({ extension, args });
  const page = await context.newPage();
  await page.goto(`${origin}/${PAGE}`);
  return {
    page,
    async close() {
      await context.close();
      await rm(extension, { recursive: true });
    },
  };
}
