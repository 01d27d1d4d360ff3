import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from 'playwright-core';
import type { Automation } from './automation-api.ts';
import { keepDownloads } from './downloads.ts';
import { type Chromium, type LaunchOptions, launchChromium } from './launch-chromium.ts';
import { terminal } from './terminal.ts';

/** The folder with package.json, seen from the source and from the built command alike. */
export function packageRoot(folder = path.dirname(fileURLToPath(import.meta.url))): string {
  return existsSync(path.join(folder, 'package.json')) ? folder : packageRoot(path.dirname(folder));
}

export interface ExtensionOptions extends Omit<LaunchOptions, 'extension'> {
  /** Where downloads are saved. */
  out?: string;
}

export interface Extension extends Chromium {
  /** The automation page. */
  page: Page;
  call<M extends keyof Automation>(
    method: M,
    ...args: Parameters<Automation[M]>
  ): Promise<Awaited<ReturnType<Automation[M]>>>;
  /** Closes the tabs of the last task, and returns the files that it saved. */
  finishTask(): Promise<string[]>;
}

export async function openExtension(options: ExtensionOptions): Promise<Extension> {
  const extension = path.join(packageRoot(), 'dist');
  if (!existsSync(path.join(extension, 'manifest.json')))
    throw new Error('The extension is not built. Run "npm run build".');
  const { context, origin } = await launchChromium({ ...options, extension });
  const savedFiles = await keepDownloads(context, options.out ?? '.');
  const page = context.pages()[0] ?? (await context.newPage());
  await Promise.all(
    Object.entries({ ...terminal, tillerSave: savedFiles.add }).map(([name, answer]) =>
      page.exposeFunction(name, answer),
    ),
  );
  await page.goto(`${origin}/sidepanel/automation.html`);

  return {
    context,
    origin,
    page,
    async call(method, ...args) {
      // As one string, since Playwright is slow to carry large values, and so that an error keeps its bare message.
      const script = `(async () => tiller.${method}(...JSON.parse(${JSON.stringify(JSON.stringify(args))})))()
        .then((value) => JSON.stringify({ value }), (error) => JSON.stringify({ error: error.message }))`;
      const answer = await page.evaluate<string>(script).catch((cause) => {
        throw new Error('The browser was closed, or crashed.', { cause });
      });
      const { value, error } = JSON.parse(answer);
      if (error !== undefined) throw new Error(error);
      return value;
    },
    async finishTask() {
      const files = await savedFiles.take();
      await Promise.all(context.pages().map((other) => other !== page && other.close()));
      return files;
    },
  };
}

export async function withExtension<T>(
  options: ExtensionOptions,
  work: (extension: Extension) => Promise<T>,
): Promise<T> {
  const extension = await openExtension(options);
  try {
    return await work(extension);
  } finally {
    await extension.context.close();
  }
}
