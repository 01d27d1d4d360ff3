import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';
import { isPickable } from '../../src/agent/actor/fitness.ts';
import { parsePhrase } from '../../src/agent/language/phrase.ts';
import { BUILTIN_VIEW_TOKENS } from '../../src/agent/planner.ts';
import { targetOf } from '../../src/agent/step.ts';
import type { Automation, Finding } from '../../src/cli/automation-api.ts';
import { loadTokenCounter } from '../../src/models/count-tokens.ts';
import { loadEmbedder } from '../../src/models/encoders.ts';
import type { CountTokens, Embed } from '../../src/models/language-model.ts';
import { documentOf } from '../../src/page/snapshot.ts';
import { Viewer } from '../../src/page/view.ts';

import { loading, onPage } from './session.ts';

const CANDIDATES = 20;

let countTokens: CountTokens | undefined;
let embed: Embed | undefined;

const since = (start: number): number => Math.round((performance.now() - start) * 10) / 10;

export const observe: Automation['observe'] = async ({ url, goal, source }) => {
  countTokens ??= await loadTokenCounter(loading(source));
  const count = countTokens;
  return onPage(url, async (tabs) => {
    const start = performance.now();
    const page = await tabs.snapshot();
    const view = new Viewer({ goal, budget: BUILTIN_VIEW_TOKENS, countTokens: count }).view(page);
    const ms = since(start);
    const selectors = [...(await tabs.selectors(page.entries.filter(isPickable)))];
    // A run of text has no element of its own, and is listed only if its parent is not.
    const byElement = Map.groupBy(selectors, ([{ id }, selector]) => documentOf(id) + selector);
    const isListed = ([{ id, role }, selector]: (typeof selectors)[number]): boolean =>
      role !== 'text' || byElement.get(documentOf(id) + selector)?.[0]?.[0].id === id;
    return {
      url,
      view,
      tokens: count(view),
      ms,
      elements: selectors.filter(isListed).map(([{ role, name }, selector]) => ({ role, name, selector })),
    };
  });
};

export const find: Automation['find'] = async ({ url, subgoals, source }) => {
  embed ??= await loadEmbedder(loading(source));
  const actor = encoderActor(embed);
  return onPage(url, async (tabs) => {
    const findings: Finding[] = [];
    for (const subgoal of subgoals) {
      const start = performance.now();
      const step = parsePhrase(subgoal);
      const pick = await actor.pick(
        await tabs.snapshot(),
        targetOf(step) ?? { name: subgoal, loose: true },
        step.action,
        tabs.signal,
      );
      const ms = since(start);
      const best = pick.candidates.slice(0, CANDIDATES);
      const selectors = await tabs.selectors(best.map(({ entry }) => entry));
      const candidates = best.map(({ entry, score }) => ({
        role: entry.role,
        name: entry.name,
        selector: selectors.get(entry) ?? '',
        score,
      }));
      findings.push({ ms, sure: pick.sure, candidates });
    }
    return findings;
  });
};
