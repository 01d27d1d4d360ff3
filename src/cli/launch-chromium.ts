import { type BrowserContext, chromium } from 'playwright-core';
import { findChromium } from './find-chromium.ts';
import { log } from './terminal.ts';

const NO_SANDBOX = /sandboxing failed|no usable sandbox|SUID sandbox|new namespace/i;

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

async function start(options: LaunchOptions, chromiumSandbox: boolean): Promise<BrowserContext> {
  const { headed, profile = '', args = [] } = options;
  try {
    return await chromium.launchPersistentContext(profile, {
      executablePath: findChromium(),
      chromiumSandbox,
      headless: !headed,
      viewport: headed ? null : { width: 1280, height: 720 },
      // Playwright would otherwise override the user's own preferences.
      ...(headed && { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null }),
      // The command decides what Ctrl+C means: a task is stopped first, and its result is printed.
      handleSIGINT: false,
      ignoreDefaultArgs: ['--disable-extensions'],
      args: ['--enable-unsafe-extension-debugging', ...args],
    });
  } catch (error) {
    if (!chromiumSandbox || !NO_SANDBOX.test(String(error))) throw error;
    log("Chromium's sandbox cannot start on this system, so it runs without.");
    return start(options, false);
  }
}

export async function launchChromium(options: LaunchOptions): Promise<Chromium> {
  // Chromium refuses its sandbox to root.
  const context = await start(options, process.getuid?.() !== 0);
  try {
    // Without a listener Playwright would dismiss the native dialogs that Tiller is meant to answer.
    context.on('dialog', () => {});
    // Branded Chrome ignores --load-extension, and this command works in both it and Chromium.
    const session = await context.browser()?.newBrowserCDPSession();
    if (!session) throw new Error('Chromium started without a DevTools connection.');
    const { id } = await session.send('Extensions.loadUnpacked', { path: options.extension });
    return { context, origin: `chrome-extension://${id}` };
  } catch (error) {
    await context.close();
    throw error;
  }
}
