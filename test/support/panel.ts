import { spawn } from 'node:child_process';
import { once } from 'node:events';
import getPort from 'get-port';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { vi } from 'vitest';

export interface Tiller {
  /** The real side panel. */
  panel: Page;
  /** The user's page beside it. */
  page: Page;
  /** Finds by a part of the name, so that it fails if another button's name holds the same word. */
  button(name: string): Locator;
  showTab(name: string): Promise<void>;
  start(goal: string): Promise<void>;
  /** Waits for the task to end, and gives the text of its ending. */
  ending(): Promise<string>;
  /** Sends SIGTERM, and gives the exit code. */
  close(): Promise<number | null>;
}

/** Playwright sees a side panel only if it is open before the connection is made. */
async function connect(port: number): Promise<{ browser: Browser; panel: Page; page: Page }> {
  const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
  const pages = browser.contexts().flatMap((context) => context.pages());
  const panel = pages.find((each) => each.url().endsWith('/sidepanel/index.html'));
  const page = pages.find((each) => each !== panel);
  if (panel && page) return { browser, panel, page };
  await browser.close();
  throw new Error('The side panel is not open.');
}

/** Runs `tiller open` as a user would, and connects to its browser. */
export async function openTiller(url: string, ...options: string[]): Promise<Tiller> {
  const port = await getPort();
  const command = spawn('node', ['bin/tiller.js', 'open', url, '--headless', '--debug-port', `${port}`, ...options]);
  const exited = once(command, 'exit');
  let output = '';
  await new Promise<void>((resolve, reject) => {
    command.stderr.on('data', (chunk) => {
      output += chunk;
      if (output.includes('Tiller is open')) resolve();
    });
    void exited.then(() => reject(new Error(output)));
  });
  const { browser, panel, page } = await vi.waitFor(() => connect(port), { timeout: 20_000 });
  const button = (name: string): Locator => panel.getByRole('button', { name });
  return {
    panel,
    page,
    button,
    showTab: (name) => panel.getByRole('tab', { name }).click(),
    async start(goal) {
      await panel.getByRole('textbox', { name: 'Goal' }).fill(goal);
      const last = await panel.$('.transcript');
      await button('Start').click();
      await Promise.race(
        [last?.waitForElementState('hidden'), panel.getByRole('alert').waitFor()].map((wait) => wait?.catch(() => {})),
      );
    },
    ending: () => panel.locator('[aria-live] .card').innerText(),
    async close() {
      await browser.close();
      command.kill('SIGTERM');
      return (await exited)[0];
    },
  };
}
