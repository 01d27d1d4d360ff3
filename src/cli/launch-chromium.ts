import { type BrowserContext, chromium } from 'playwright-core';
import { findChromium } from './find-chromium.ts';

export interface LaunchOptions {
  /** The folder of the built extension. */
  extension: string;
  headed?: boolean;
  /** A throwaway profile is used without one. */
  profile?: string;
  args?: string[];
}

export interface Chromium {
  context: BrowserContext;
  /** `chrome-extension://ID` */
  origin: string;
}

export async function launchChromium({ extension, headed, profile = '', args = [] }: LaunchOptions): Promise<Chromium> {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    headless: !headed,
    viewport: headed ? null : { width: 1280, height: 720 },
    // The command decides what Ctrl+C means: a task is stopped first, and its result is printed.
    handleSIGINT: false,
    ignoreDefaultArgs: ['--disable-extensions'],
    args: ['--enable-unsafe-extension-debugging', ...args],
  });
  try {
    // Without a listener Playwright would dismiss the native dialogs that Tiller is meant to answer.
    context.on('dialog', () => {});
    // Branded Chrome ignores --load-extension, and this command works in both it and Chromium.
    const session = await context.browser()?.newBrowserCDPSession();
    if (!session) throw new Error('Chromium started without a DevTools connection.');
    const { id } = await session.send('Extensions.loadUnpacked', { path: extension });
    return { context, origin: `chrome-extension://${id}` };
  } catch (error) {
    await context.close();
    throw error;
  }
}
