import { once } from 'node:events';
import { createReadStream, createWriteStream, existsSync } from 'node:fs';
import { appendFile, mkdir } from 'node:fs/promises';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { recordEpisodes } from '../../learning/record-episodes.ts';
import { renderEpisode } from '../../learning/render-episode.ts';
import { withExtension } from '../extension.ts';
import { UsageError } from '../input.ts';
import { cachedTokenizer } from '../model-cache.ts';
import { log } from '../terminal.ts';

/** Most of a script's time is spent waiting for its page to settle. */
const TABS = 4;
const HELD_OUT_EVERY = 40;
const LOG_EVERY = 200;

/** A run that was killed may have left half a line at the end. */
async function* storedEpisodes(file: string): AsyncGenerator<{ seed: number; line: string }> {
  if (!existsSync(file)) return;
  for await (const line of createInterface({ input: createReadStream(file) })) {
    const seed = /^\{"seed":(\d+),.*\]\}\}$/.exec(line)?.[1];
    if (seed) yield { seed: Number(seed), line };
  }
}

export async function record(folder: string, { sites }: { sites: number }): Promise<boolean> {
  const file = path.join(folder, 'episodes.jsonl');
  await mkdir(folder, { recursive: true });
  let next = 0;
  for await (const { seed } of storedEpisodes(file)) next = Math.max(next, seed + 1);
  const first = next;
  let kept = 0;
  function* seeds(): Generator<number> {
    while (next < sites) yield next++;
  }

  await withExtension({}, ({ call }) => {
    const work = async (): Promise<void> => {
      for await (const episode of recordEpisodes(seeds(), (routine) => call('record', routine))) {
        await appendFile(file, `\n${JSON.stringify(episode)}`);
        if (++kept % LOG_EVERY === 0) log(`${next} of ${sites} sites`);
      }
    };
    return Promise.all(Array.from({ length: TABS }, work));
  });
  log(`Kept ${kept} of ${next - first} new episodes in ${file}.`);
  return true;
}

export async function render(
  folder: string,
  { wordings, budget }: { wordings: number; budget: number },
): Promise<boolean> {
  const file = path.join(folder, 'episodes.jsonl');
  if (!existsSync(file)) throw new UsageError(`There is no ${file}. Run "tiller train record ${folder}" first.`);
  const tokenizer = await cachedTokenizer();
  const [train, heldOut] = [
    createWriteStream(path.join(folder, 'train.jsonl')),
    createWriteStream(path.join(folder, 'held-out.jsonl')),
  ];
  const tally = { examples: 0, tokens: 0, dropped: 0 };
  for await (const { seed, line } of storedEpisodes(file)) {
    for (let variant = 0; variant < wordings; variant++) {
      const example = await renderEpisode(line, variant, budget, tokenizer);
      tally[example ? 'examples' : 'dropped']++;
      tally.tokens += example?.ids.length ?? 0;
      const out = seed % HELD_OUT_EVERY === 0 ? heldOut : train;
      if (example && !out.write(`${JSON.stringify(example)}\n`)) await once(out, 'drain');
    }
  }
  await Promise.all([train, heldOut].map((out) => once(out.end(), 'close')));
  log(`Wrote ${tally.examples} transcripts of ${tally.tokens} tokens in all, and dropped ${tally.dropped}.`);
  return true;
}
