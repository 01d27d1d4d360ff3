import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { BrowserContext } from 'playwright-core';
import { z } from 'zod';
import { UsageError } from '../../src/cli/input.ts';
import type { EvalTask, Suite, SuiteOptions } from '../../src/learning/eval/suite.ts';
import { fromPypi } from '../apps/install.ts';
import { withScratch } from '../apps/with-scratch.ts';
import { episodeOf, serveMiniwob } from './serve.ts';

async function namesIn({ splitFile, split }: SuiteOptions): Promise<string[]> {
  if (!splitFile) throw new UsageError('Add --split-file FILE, a JSON object that lists "train" and "unseen" tasks.');
  try {
    return z.array(z.string()).parse(JSON.parse(await readFile(splitFile, 'utf8'))[split]);
  } catch {
    throw new UsageError(`${splitFile} is not a JSON file with a list of task names under "${split}".`);
  }
}

/** A seed gives the same episode each time, so the goal is read in a tab of the harness's own. */
async function goalAt(url: string, browser: BrowserContext): Promise<string> {
  const page = await browser.newPage();
  await page.goto(url);
  await page.waitForFunction('WOB_TASK_READY');
  const said = await page.evaluate<string | { utterance: string }>('core.getUtterance()');
  await page.close();
  return typeof said === 'string' ? said : said.utterance;
}

const miniwob: Suite = async (options, use) => {
  const names = await namesIn(options);
  const html = path.join(await fromPypi('miniwob', '1.1.0'), 'miniwob/html');
  const missing = names.find((name) => !existsSync(path.join(html, `miniwob/${name}.html`)));
  if (missing !== undefined) throw new UsageError(`MiniWoB++ has no task "${missing}".`);

  return withScratch(async (_, signal) => {
    const { origin, rewards } = await serveMiniwob(html, signal);
    const taskOf = (kind: string, seed: number): EvalTask => {
      const episode = episodeOf(kind, seed);
      return {
        name: `${kind}:${seed}`,
        kind,
        app: 'miniwob',
        start: async (browser) => ({ url: origin + episode, goal: await goalAt(origin + episode, browser) }),
        isMet: async () => rewards.get(episode) === 1,
      };
    };
    return use(
      options.seeds.flatMap((seed) => names.map((name) => taskOf(name, seed))),
      signal,
    );
  });
};

export default miniwob;
