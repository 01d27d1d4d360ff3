import type { CountTokens } from '../models/language-model.ts';
import { readPassages } from '../page/passages.ts';
import { siteOf } from '../page/site.ts';
import { has, type Snapshot } from '../page/snapshot.ts';
import { Viewer } from '../page/view.ts';
import { clip, quote, tidy } from '../page/words.ts';
import { doubtAboutDone } from './completion.ts';
import type { Emit, TaskResult } from './events.ts';
import { Executor, TaskEnd } from './execute.ts';
import { Gate } from './gate/gate.ts';
import { formatStep } from './language/format.ts';
import { parseReply } from './language/parse.ts';
import type { Seeker } from './locate.ts';
import type { Memory } from './memory.ts';
import type { Planner } from './planner.ts';
import { Progress } from './progress.ts';
import type { Step } from './step.ts';
import type { SitePermissions, User } from './user.ts';

export const DEFAULT_MAX_TURNS = 15;
export const MAX_GOAL_LENGTH = 4000;
const MAX_BAD_REPLIES = 3;
const MAX_REPEATS = 3;

export interface Task extends Seeker {
  goal: string;
  maxTurns: number;
  /** The names of the files that the user attached. */
  files?: string[];
  planner: Planner;
  memory?: Memory;
  user: User;
  sites: SitePermissions;
  countTokens: CountTokens;
  emit: Emit;
}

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
  const result: TaskResult = { status: 'done', ...NOTHING_YET };
  try {
    result.answer = (await pursue(task, result)) ?? null;
  } catch (error) {
    Object.assign(result, endingOf(error, task.signal));
  }
  result.modelMs = Math.round(result.modelMs);
  result.ms = Math.round(performance.now() - start);
  await task.emit({ type: 'finished', result });
  return result;
}

async function pursue(task: Task, tally: TaskResult): Promise<string | undefined> {
  const { goal, planner, browser, memory, user, signal, emit, countTokens } = task;
  const problem = whyUnusable(goal);
  if (problem) throw new Error(problem);
  const gate = new Gate(user, task.sites);
  const executor = new Executor(task, gate, user, emit);
  const progress = new Progress();
  const viewing = { goal, budget: planner.viewTokens, countTokens };
  const viewer = new Viewer(viewing);
  gate.provenance.addUserText(goal);

  async function look(): Promise<Snapshot> {
    const page = await browser.snapshot();
    tally.url = page.url;
    if (await gate.isForbidden(page.url)) throw new Error(`Your settings never allow Tiller on ${siteOf(page.url)}.`);
    gate.provenance.addPage(page);
    return page;
  }

  /** Returns what the planner is told about the step, and whether the next may follow. */
  async function take(step: Step, following: Step[]): Promise<{ report: string; goOn: boolean }> {
    if (step.action === 'fail') throw new Error(step.text || 'The planner gave up.');
    tally.steps++;
    if (step.action === 'read' || step.action === 'note' || step.action === 'ask' || step.action === 'use') {
      const report = await reflect(step);
      await emit({ type: 'step-finished', step: formatStep(step), ok: step.action !== 'use' });
      return { report, goOn: step.action === 'note' };
    }
    const attempt = await executor.execute(step, following);
    progress.attempts.push(attempt);
    if (attempt.error) return { report: `failed: ${attempt.error}.`, goOn: false };
    const report = attempt.detail ? `ok, ${attempt.detail}.` : 'ok.';
    return { report, goOn: following.length === 0 || !isSurprise(attempt.before, await look(), following[0]) };
  }

  async function reflect(step: Extract<Step, { action: 'read' | 'note' | 'ask' | 'fail' | 'use' }>): Promise<string> {
    if (step.action === 'use') return 'failed: no tools are connected.';
    if (step.action === 'read') return `found:\n${readPassages(await look(), { ...viewing, goal: step.text })}`;
    if (step.action === 'note') {
      progress.notes.push(quote(step.text));
      return 'ok.';
    }
    const answer = await user.answer(step.text);
    if (answer === undefined) throw new TaskEnd('needs-input', step.text);
    await browser.wasTouched();
    gate.provenance.addUserText(answer);
    progress.notes.push(`the user says ${quote(answer)}`);
    return `ok, the user says ${quote(answer)}.`;
  }

  let page = await look();
  const opening = [
    `Goal: ${goal.trim()}`,
    ...(task.files?.length ? [`Attached: ${task.files.map(quote).join(', ')}`] : []),
  ];
  let news = [...opening, ...((await memory?.recall(goal, page)) ?? []), viewer.view(page)];
  let badReplies = 0;
  let doubted: string | undefined;

  while (tally.plannerCalls < task.maxTurns) {
    await emit({ type: 'thinking', turn: ++tally.plannerCalls });
    const asked = performance.now();
    const recap = (): string => [...opening, ...progress.recap(), viewer.view(page)].join('\n');
    const { text, truncated, prefilledTokens } = await planner.next({ news: news.join('\n'), recap }, signal);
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

    const [first] = reply.steps;
    if (first?.action === 'done') {
      page = await look();
      const doubt = doubtAboutDone(goal, progress.attempts, page, first.text);
      if (!doubt) return first.text;
      if (doubt === doubted) throw new Error(`The planner called the task done, but ${doubt}.`);
      doubted = doubt;
      news = [`Not done: ${doubt}.`, viewer.change(page)];
      continue;
    }

    const repeats = progress.countRepeats(page, reply.steps);
    if (repeats === MAX_REPEATS)
      throw new Error(`Tiller is stuck: the planner keeps repeating itself. ${lastObstacle(progress)}`.trim());
    news = [];
    for (const [index, step] of reply.steps.entries()) {
      const following = reply.steps.slice(index + 1);
      const { report, goOn } = await take(step, following);
      news.push(`Step ${index + 1} ${report}`);
      if (goOn) continue;
      if (following.length > 0) news.push('The rest did not run.');
      break;
    }
    gate.forgetApprovals();
    if (repeats > 1) news.push('You did this before, on the same page. Do something else.');
    page = await look();
    const scrolled = reply.steps.some(({ action }) => action === 'scroll');
    news.push(...((await memory?.refresh(goal, page, progress.doneSteps)) ?? []), viewer.change(page, scrolled));
  }
  throw new Error(`Tiller reached its limit of ${task.maxTurns} planner turns. ${lastObstacle(progress)}`.trim());
}

function lastObstacle({ attempts }: Progress): string {
  const error = attempts.at(-1)?.error;
  return error ? `The last step failed: ${error}.` : '';
}

/** Whether the page has answered a step with something that the planner should see before the next. */
function isSurprise(before: Snapshot | undefined, after: Snapshot, next: Step | undefined): boolean {
  if (after.dialog) return next?.action !== 'dialog';
  const warnings = (page?: Snapshot): number =>
    page?.entries.filter((entry) => entry.problem || (entry.role === 'alert' && !has(entry, 'offscreen'))).length ?? 0;
  const left = before !== undefined && !before.dialog && siteOf(before.url) !== siteOf(after.url);
  return left || (before?.entries[0]?.id === after.entries[0]?.id && warnings(after) > warnings(before));
}
