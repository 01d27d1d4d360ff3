import { NO_CHANGE, Viewer } from '../page/view.ts';
import { clip, quote, tidy } from '../page/words.ts';
import { backAnswer } from './chores/read.ts';
import { reasonToHandOver } from './chores/turn-to-user.ts';
import { doubtAboutDone } from './completion.ts';
import { Desk } from './desk.ts';
import type { TaskResult } from './events.ts';
import { TaskEnd } from './execute.ts';
import { parseReply } from './language/parse.ts';
import { openingOf } from './opening.ts';
import { isInBrowser, type Step } from './step.ts';
import { takeSteps } from './take-steps.ts';
import type { Task } from './task.ts';
import { needsChore, todoAfter, todoToMeet } from './todo.ts';

export const DEFAULT_MAX_TURNS = 15;
export const MAX_GOAL_LENGTH = 4000;
const MAX_BAD_REPLIES = 3;
const MAX_REPEATS = 3;

export function whyUnusable(goal: string): string | undefined {
  if (!goal.trim()) return 'The goal is empty. Type what Tiller should do.';
  return goal.length > MAX_GOAL_LENGTH
    ? `The goal has ${goal.length} characters, and the limit is ${MAX_GOAL_LENGTH}.`
    : undefined;
}

const NOTHING_YET = {
  answer: null,
  reason: null,
  url: '',
  steps: 0,
  plannerCalls: 0,
  prefilledTokens: 0,
  modelMs: 0,
  ms: 0,
};

function endingOf(thrown: unknown, signal: AbortSignal): Pick<TaskResult, 'status' | 'reason'> {
  const error = signal.aborted ? signal.reason : thrown;
  const status = error instanceof TaskEnd ? error.status : 'failed';
  return {
    status: signal.aborted ? 'stopped' : status,
    reason: error instanceof Error ? error.message : String(error),
  };
}

/** The result of a task that an error kept from starting. */
export function unstarted(error: unknown, signal: AbortSignal): TaskResult {
  return { ...NOTHING_YET, ...endingOf(error, signal) };
}

/** Carries out one goal. It never rejects: every ending is a result. */
export async function runTask(task: Task): Promise<TaskResult> {
  const start = performance.now();
  const desk = new Desk(task);
  const result: TaskResult = { status: 'done', ...NOTHING_YET };
  const ending = await pursue(desk, result).catch((error) => endingOf(error, task.signal));
  const ms = Math.round(performance.now() - start);
  Object.assign(result, ending, {
    url: desk.url,
    steps: desk.progress.stepCount,
    modelMs: Math.round(result.modelMs),
    ms,
  });
  await task.emit({ type: 'finished', result });
  return result;
}

async function pursue(desk: Desk, tally: TaskResult): Promise<Pick<TaskResult, 'answer' | 'source'>> {
  const { task, progress } = desk;
  const { goal, planner, memory, signal, emit } = task;
  const problem = whyUnusable(goal);
  if (problem) throw new Error(problem);
  if (planner.plansRest && needsChore(goal))
    throw new Error('This goal needs a larger planner: WebLLM or an endpoint.');
  const viewer = new Viewer(desk.viewing);
  const opening = openingOf(desk);
  let page = await desk.look();
  let news = [...opening, ...((await memory?.recall(goal, page)) ?? []), viewer.view(page)];
  let todo = goal.trim();
  let badReplies = 0;
  let doubted: string | undefined;
  let handedOverAt: string | undefined;

  while (tally.plannerCalls < task.maxTurns) {
    await emit({ type: 'thinking', turn: ++tally.plannerCalls });
    const recap = (): string => [...opening, ...progress.recap(), viewer.view(page)].join('\n');
    const image = task.screenshots ? await task.reader.screenshot() : undefined;
    const asked = performance.now();
    const { text, truncated, prefilledTokens } = await planner.next(
      { news: news.join('\n'), recap, image, todo },
      signal,
    );
    tally.modelMs += performance.now() - asked;
    tally.prefilledTokens += prefilledTokens;

    const reply = truncated ? { error: 'That reply was too long. Write fewer steps.' } : parseReply(text);
    if ('error' in reply) {
      if (++badReplies === MAX_BAD_REPLIES)
        throw new Error(`The planner does not reply with steps. It last said ${quote(clip(tidy(text), 120))}.`);
      news = [reply.error];
      continue;
    }
    badReplies = 0;
    await emit({ type: 'planned', plan: reply.plan });

    const wall = handedOverAt === page.url ? undefined : await reasonToHandOver(desk, page, reply.steps);
    if (wall) handedOverAt = page.url;
    const steps: Step[] = wall ? [{ action: 'handover', text: wall }] : reply.steps;
    const [first] = steps;
    if (first?.action === 'done') {
      page = await desk.look();
      const backed = backAnswer(desk, page, first.text);
      const doubt = doubtAboutDone(goal, progress.attempts, page, first.text) ?? backed.doubt;
      if (!doubt) return { answer: first.text ?? desk.finding ?? null, source: backed.source };
      if (doubt === doubted) throw new Error(`The planner called the task done, but ${doubt}.`);
      doubted = doubt;
      if (planner.plansRest) todo = todoToMeet(doubt) ?? todo;
      news = [`Not done: ${doubt}.`, viewer.change(page)];
      continue;
    }

    const repeats = progress.countRepeats(page, steps);
    if (repeats === MAX_REPEATS)
      throw new Error(`Tiller is stuck: the planner keeps repeating itself.${progress.lastObstacle}`);
    const { reports, allRan } = await takeSteps(desk, steps);

    news = wall ? ['Those steps did not run. The user took over, and has handed the tab back.'] : reports;
    if (repeats > 1) news.push('You did this before, on the same page. Do something else.');
    page = await desk.look();
    if (planner.plansRest && allRan && !wall) todo = todoAfter(reply.plan, page);
    const scrolled = steps.some(({ action }) => action === 'scroll');
    const change = viewer.change(page, { scrolled, brief: todo === '' });
    // The pages that `extract` turned are in its table, and the planner has no use for the last of them.
    const onlyTurned =
      steps.some(({ action }) => action === 'extract') && !steps.some(isInBrowser) && change !== NO_CHANGE;
    news.push(...((await memory?.refresh(goal, page, progress.doneSteps)) ?? []), ...(onlyTurned ? [] : [change]));
  }
  throw new Error(`Tiller reached its limit of ${task.maxTurns} planner turns.${progress.lastObstacle}`);
}
