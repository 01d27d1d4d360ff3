import { z } from 'zod';
import { describe } from '../../page/render.ts';
import type { Finding } from '../automation-api.ts';
import { withExtension } from '../extension.ts';
import { readList, Url } from '../input.ts';
import { type CommonOptions, withModels } from '../options.ts';
import { log, print } from '../terminal.ts';

const Query = z.object({ url: Url, subgoal: z.string().trim().min(1, 'The subgoal is empty.') });

export async function find(options: CommonOptions & { queries: string }): Promise<boolean> {
  const queries = await readList(options.queries, Query);
  const findings = new Map<z.infer<typeof Query>, Finding | undefined>();
  await withModels(false, (source) =>
    withExtension(options, async ({ call, finishTask }) => {
      // Finding changes nothing, so each page is loaded once for all its queries.
      for (const url of new Set(queries.map((query) => query.url))) {
        const ofPage = queries.filter((query) => query.url === url);
        const found = await call('find', { url, subgoals: ofPage.map(({ subgoal }) => subgoal), source }).catch(
          ({ message }) => log(message),
        );
        for (const [index, query] of ofPage.entries()) findings.set(query, found?.[index]);
        await finishTask();
      }
    }),
  );
  const results = queries.map((query) => findings.get(query) ?? { ms: 0, sure: false, candidates: [] });
  const lines = results.map(
    ({ sure, candidates: [best] }, index) =>
      `${queries[index]?.subgoal} → ${best ? describe(best) : 'nothing'}${sure ? '' : ' (unsure)'}`,
  );
  print(options.json, results, lines);
  return [...findings.values()].every(Boolean);
}
