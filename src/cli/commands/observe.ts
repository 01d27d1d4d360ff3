import type { Observation } from '../automation-api.ts';
import { withExtension } from '../extension.ts';
import { toUrl } from '../input.ts';
import { type CommonOptions, withModels } from '../options.ts';
import { log, print } from '../terminal.ts';

export async function observe(addresses: string[], options: CommonOptions & { goal?: string }): Promise<boolean> {
  const urls = addresses.map(toUrl);
  const observations: (Observation & { error?: string })[] = [];
  await withModels(false, (source) =>
    withExtension(options, async ({ call, finishTask }) => {
      for (const url of urls) {
        const unread = ({ message }: Error): (typeof observations)[number] => {
          log(message);
          return { url, view: '', tokens: 0, ms: 0, elements: [], error: message };
        };
        observations.push(await call('observe', { url, goal: options.goal ?? '', source }).catch(unread));
        await finishTask();
      }
    }),
  );
  const read = observations.filter(({ error }) => !error);
  print(
    options.json,
    observations,
    read.map(
      ({ view, tokens, elements, ms }) => `${view}\n— ${tokens} tokens, ${elements.length} elements, ${ms} ms\n`,
    ),
  );
  return read.length === urls.length;
}
