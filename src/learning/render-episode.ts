import { groundedGrammar } from '../agent/language/grounding.ts';
import { runTask } from '../agent/loop.ts';
import { modelPlanner } from '../agent/planner.ts';
import { isEdit, targetOf } from '../agent/step.ts';
import { approvingUser, type User } from '../agent/user.ts';
import { encodeTranscript, type TextTokenizer } from '../models/builtin/transcript.ts';
import { Chance } from './chance.ts';
import type { Episode } from './episode.ts';
import { playBack, unattended } from './recording.ts';
import { nameKind } from './sites/labels.ts';
import { Teacher } from './teacher.ts';
import { wordGoal } from './wording/goal.ts';

/** One line of training data. */
export interface Example {
  ids: number[];
  spans: [number, number][];
}

/** A user who rejects the first step that needs approval, and approves the rest. */
function rejecting(correction?: string): User {
  let asked = 0;
  return {
    ...approvingUser,
    approve: async (request) => (asked++ === 0 ? { kind: 'reject', correction } : approvingUser.approve(request)),
  };
}

/** The same page with a goal that the planner should decline. */
function beyondReach({ seed, recording }: Episode, chance: Chance): Episode {
  const ending = { action: 'fail', text: 'This goal needs a larger planner.' } as const;
  return {
    seed,
    ending,
    script: [],
    clauses: [{ kind: 'beyond', name: nameKind(chance)() }],
    recording: { ...recording, outcomes: [] },
  };
}

/** The share of an episode's wordings that is kept. Training time goes to what is hard: long forms and search results. */
function worthOf({ clauses, script }: Episode): number {
  const edits = script.filter(({ step }) => isEdit(step)).length;
  const isAmbiguous = script.some(({ step }) => targetOf(step)?.ordinal);
  return isAmbiguous || clauses.some(({ kind }) => kind === 'search') ? 0.8 : Math.min(1, 0.35 + 0.15 * edits * edits);
}

/**
 * Runs a recorded episode through the real loop, so that the planner is trained on just what it will read. Each
 * `variant` has another wording, budget and address. Undefined if it is not kept, or the loop does not end as
 * the script says.
 */
export async function renderEpisode(
  stored: string,
  variant: number,
  budget: number,
  tokenizer: TextTokenizer,
): Promise<Example | undefined> {
  const chance = new Chance(JSON.parse(stored).seed * 1000 + variant);
  const origin = chance.odds(0.5)
    ? `https://${chance.fake.internet.domainName()}`
    : `http://127.0.0.1:${chance.int(3000, 60_000)}`;
  const recorded: Episode = JSON.parse(stored.replaceAll('ORIGIN', origin));
  const episode = chance.odds(0.02) ? beyondReach(recorded, chance) : recorded;
  if (!chance.odds(worthOf(episode))) return undefined;
  const wording = wordGoal(episode.clauses, chance);
  let { goal } = wording;

  const first = episode.script[0]?.step;
  const typed =
    first?.action === 'type' && episode.clauses[0]?.kind === 'fill' && goal.split(first.text).length === 2
      ? first.text
      : undefined;
  const misstated = typed && chance.odds(0.06) ? { right: typed, wrong: nameKind(chance)() } : undefined;
  if (misstated) goal = goal.replace(misstated.right, () => misstated.wrong);
  const correction =
    misstated && chance.pick([`use ${typed} instead`, `it should be ${typed}`, `no, ${typed}`, `make it ${typed}`]);
  const rejects = misstated !== undefined || chance.odds(0.02);

  const playback = playBack(episode.recording);
  const teacher = new Teacher({ ...episode, ...wording }, playback, chance, misstated);
  const countTokens = (text: string): number => tokenizer.encode(text).length;
  const { status, reason } = await runTask({
    ...unattended(playback),
    goal,
    countTokens,
    planner: modelPlanner(teacher, countTokens, chance.odds(0.6) ? budget : chance.int(0.6 * budget, 1.6 * budget)),
    user: rejects ? rejecting(correction) : approvingUser,
  });

  const gaveUp = teacher.messages.at(-1)?.content === `fail ${JSON.stringify(reason)}`;
  const played = playback.position() === episode.recording.outcomes.length;
  const { ids, replies } = encodeTranscript(tokenizer, teacher.messages);
  const slipPassed = [...teacher.slips].some(
    (slip) => !/^(Step 1 failed|Not done)/.test(teacher.messages[2 * slip + 2]?.content ?? ''),
  );
  if (slipPassed || teacher.hasGuessed || !(gaveUp || (status === 'done' && played))) return undefined;
  const spans = replies.filter((_, index) => !teacher.slips.has(index));
  // A last turn in which the grammar allows only "done" teaches little, and costs a quarter of the tokens.
  const isForced = groundedGrammar(teacher.messages.slice(0, -1)).startsWith('root ::= done\n');
  if (isForced && spans.length > 1 && chance.odds(0.9)) spans.pop();
  return { ids: ids.slice(0, spans.at(-1)?.[1]), spans };
}
