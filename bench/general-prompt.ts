// Usage: npx tsx bench/general-prompt.ts EPISODES.jsonl COUNT URL
// Scores a general model, with the shared prompt, on episodes from `tiller train record`. A goal is met if the model
// takes just its script's actions, in any order, and then says done.
import { readFile } from 'node:fs/promises';
import { encoderActor } from '../src/agent/actor/encoder-actor.ts';
import { formatWith } from '../src/agent/language/format.ts';
import { resolve } from '../src/agent/locate.ts';
import { runTask } from '../src/agent/loop.ts';
import { BUILTIN_VIEW_TOKENS, modelPlanner } from '../src/agent/planner.ts';
import type { Step } from '../src/agent/step.ts';
import { cachedTokenizer } from '../src/cli/model-cache.ts';
import { Chance } from '../src/learning/chance.ts';
import type { Episode } from '../src/learning/episode.ts';
import { playBack, unattended } from '../src/learning/recording.ts';
import { wordGoal } from '../src/learning/wording/goal.ts';
import { EndpointClient } from '../src/models/endpoint/client.ts';
import type { LanguageModel } from '../src/models/language-model.ts';
import type { Entry } from '../src/page/snapshot.ts';

const [file = '', count, url = ''] = process.argv.slice(2);
const tokenizer = await cachedTokenizer();
const countTokens = (text: string): number => tokenizer.encode(text).length;
const client = new EndpointClient();
const model: LanguageModel = {
  kind: 'general',
  contextTokens: 4096,
  chat: (request) => client.chat({ url, model: 'general' }, request),
  close() {},
};
const keyOf = (step: Step<Entry>): string => formatWith(step, ({ id }) => id);

async function isMet(episode: Episode): Promise<boolean> {
  const playback = playBack(episode.recording);
  const strayed = new AbortController();
  const seeker = { actor: encoderActor(), browser: playback.browser, signal: strayed.signal, patienceMs: 0 };
  const left = episode.script.map(({ step }) => step);
  const perform: typeof playback.browser.perform = async (action) => {
    const wanted = await Promise.all(left.map((step) => resolve(seeker, playback.page(), step)));
    const index = wanted.findIndex((each) => 'step' in each && keyOf(each.step) === keyOf(action));
    if (index >= 0) left.splice(index, 1);
    else if (action.action !== 'hover')
      strayed.abort(new Error(`It strayed: ${formatWith(action, ({ name }) => name)}`));
    return playback.browser.perform(action);
  };
  const { goal } = wordGoal(episode.clauses, new Chance(episode.seed));
  const planner = modelPlanner(model, countTokens, BUILTIN_VIEW_TOKENS);
  const { status, reason } = await runTask({
    ...unattended(playback),
    goal,
    planner,
    countTokens,
    maxTurns: 4,
    browser: { ...playback.browser, perform },
    signal: strayed.signal,
  });
  const met = status === 'done' && left.length === 0;
  console.error(met ? '✓' : '✗', goal, met ? '' : `(${reason ?? 'It said done too early.'})`);
  return met;
}

const lines = (await readFile(file, 'utf8')).split('\n').filter(Boolean);
const episodes = lines.map((line): Episode => JSON.parse(line.replaceAll('ORIGIN', 'https://site.example')));
const literal = episodes.filter(
  ({ script, ending }) => !ending && script.length <= 4 && !script.some(({ fails }) => fails),
);
let met = 0;
for (const episode of literal.slice(0, Number(count))) met += Number(await isMet(episode));
console.log(`${met} of ${count} goals met`);
