import { FIRST_GOAL } from '../practice/pages.ts';
import { servePractice } from '../practice/serve.ts';
import { log } from '../terminal.ts';
import { hasDisplay, type OpenOptions, open } from './open.ts';
import { run } from './run.ts';

export async function practice(options: OpenOptions): Promise<boolean> {
  const { url, close } = await servePractice();
  try {
    if (options.headless || hasDisplay()) return await open(url, options);
    log(`There is no display, so Tiller runs one goal on its practice site, with every step approved:\n${FIRST_GOAL}`);
    return await run(FIRST_GOAL, { ...options, url, yes: true });
  } finally {
    close();
  }
}
