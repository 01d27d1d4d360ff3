import { chromium, type Page } from 'playwright-core';
import { build } from 'vite';
import { findChromium } from '../../src/cli/find-chromium.ts';
import type { PageTable } from '../../src/tools/table/table.ts';

/** A page of a real Chromium, and `readTables` as it runs there. */
export async function openTableReader() {
  const lib = { entry: 'content/extract/read-tables.ts', name: 'tiller', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'silent', build: { write: false, minify: false, lib } });
  const [{ output }] = built as unknown as [{ output: [{ code: string }] }];
  // Outside an extension there is no way into closed shadow roots.
  const script = `{ const chrome = { dom: { openOrClosedShadowRoot: () => null } }; ${output[0].code}; }`;
  const browser = await chromium.launch({ executablePath: findChromium() });
  const page: Page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
  return {
    page,
    async read(shape?: string): Promise<PageTable[]> {
      await page.evaluate(script);
      return JSON.parse(await page.evaluate(`JSON.stringify(tiller.readTables(${JSON.stringify(shape)}))`));
    },
    close: () => browser.close(),
  };
}
