import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import type { Observation } from '../../src/cli/automation-api.ts';
import { withExtension } from '../../src/cli/extension.ts';
import { withModels } from '../../src/cli/options.ts';

export function pagesIn(folder: string | undefined): string[] {
  if (!folder) throw new Error('Name the folder that holds the pages.');
  const files = readdirSync(folder).filter((file) => file.endsWith('.html'));
  return files.map((file) => pathToFileURL(path.resolve(folder, file)).href);
}

/** Does what `tiller observe` does, and hands over each page while it is still open. */
export function observeEach(urls: string[], inspect: (seen: Observation, page: Page) => Promise<void>): Promise<void> {
  return withModels(false, (source) =>
    withExtension({}, async ({ call, context, finishTask }) => {
      for (const url of urls) {
        const seen = await call('observe', { url, goal: '', source });
        await inspect(seen, context.pages().at(-1) as Page);
        await finishTask();
      }
    }),
  );
}

export const share = (part: number, whole: number): string =>
  `${part}/${whole} (${((100 * part) / whole).toFixed(1)}%)`;
