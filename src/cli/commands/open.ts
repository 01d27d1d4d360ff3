import { once } from 'node:events';
import type { Launch } from '../automation-api.ts';
import { type Extension, withExtension } from '../extension.ts';
import { toUrl, UsageError } from '../input.ts';
import { type RunOptions, withLaunch } from '../options.ts';
import { log } from '../terminal.ts';

export type OpenOptions = RunOptions & { headless?: boolean; debugPort?: number };

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

async function showPanel({ context, page }: Extension, launch: Launch, url?: string): Promise<void> {
  await page
    .evaluate((json) => chrome.storage.session.set({ launch: JSON.parse(json) }), JSON.stringify(launch))
    .catch((error: Error) => {
      if (!/quota/i.test(error.message)) throw error;
      throw new UsageError('"open" can hand over about 7 MB of files. Attach larger ones in the panel.');
    });
  const windowId = await page.evaluate(async () => (await chrome.windows.getCurrent()).id as number);
  // A tab of its own, since the automation tab's globals reach the terminal.
  const tab = await context.newPage();
  if (url) await tab.goto(url, { waitUntil: 'domcontentloaded' }).catch(() => log(`${url} did not load.`));
  // The panel opens only on a user gesture, which Playwright's evaluation counts as.
  await page.evaluate((id) => chrome.sidePanel.open({ windowId: id }), windowId);
  await page.close();
  await tab.bringToFront();
}

export async function open(address: string | undefined, options: OpenOptions): Promise<boolean> {
  const url = address === undefined ? undefined : toUrl(address);
  const headed = !options.headless;
  if (headed && !hasDisplay()) throw new UsageError('There is no display to show the browser on. Add --headless.');
  const args = [
    ...(options.debugPort ? [`--remote-debugging-port=${options.debugPort}`] : []),
    ...(headed ? [] : ['--window-size=1680,860']),
  ];
  const interrupted = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);

  await withLaunch(options, (launch) =>
    withExtension({ ...options, headed, args }, async (extension) => {
      const closed = new Promise((resolve) => extension.context.once('close', resolve));
      await showPanel(extension, launch, url);
      log('Tiller is open. Close the browser, or press Ctrl+C, to end.');
      await Promise.race([closed, interrupted]);
    }),
  );
  return true;
}
