import { describe } from '../page/render.ts';
import { siteOf } from '../page/site.ts';
import { has, type Snapshot } from '../page/snapshot.ts';
import { fold, quote } from '../page/words.ts';
import { compare } from './chores/compare.ts';
import { fillDetails } from './chores/fill-details.ts';
import { forEach } from './chores/for-each.ts';
import { read, summarise } from './chores/read.ts';
import { extract, rearrange, save, workOut } from './chores/tables.ts';
import { ask, handOver } from './chores/turn-to-user.ts';
import { useTool } from './chores/use-tool.ts';
import type { Desk, Report } from './desk.ts';
import { formatStep } from './language/format.ts';
import { omittedEntry } from './omissions.ts';
import { type BrowserStep, isEdit, isInBrowser, type Step } from './step.ts';

/** A step that code carries out, perhaps by many actions. */
type Chore = Exclude<Step, BrowserStep | { action: 'done' }>;

/** After these, what was planned next may no longer be right. */
const ENDS_REPLY = new Set<Step['action']>(['ask', 'handover', 'each']);

async function doChore(desk: Desk, step: Chore, following: Step[]): Promise<Report> {
  switch (step.action) {
    case 'fail':
      throw new Error(step.text || 'The planner gave up.');
    case 'note':
      desk.progress.notes.push(quote(step.text));
      return {};
    case 'read':
      return read(desk, step.text);
    case 'summarise':
      return summarise(desk);
    case 'ask':
      return ask(desk, step.text);
    case 'handover':
      return handOver(desk, step.text);
    case 'use':
      return useTool(desk, step);
    case 'fill':
      return fillDetails(desk);
    case 'compare':
      return compare(desk, step.text);
    case 'extract':
      return extract(desk, step.text);
  }
  const { sheet } = desk;
  if (!sheet) return { error: 'there is no table yet; extract one first' };
  switch (step.action) {
    case 'filter':
    case 'sort':
      return rearrange(desk, sheet, step);
    case 'save':
      return save(desk, sheet, step.text);
    case 'each':
      return forEach(desk, sheet, following);
    default:
      return workOut(desk, sheet, step);
  }
}

/** Whether the page has answered a step with something that the planner should see before the next. */
function isSurprise(before: Snapshot | undefined, after: Snapshot, next: Step): boolean {
  if (after.dialog) return next.action !== 'dialog';
  const warnings = (page?: Snapshot): number =>
    page?.entries.filter((entry) => entry.problem || (entry.role === 'alert' && !has(entry, 'offscreen'))).length ?? 0;
  const left = before !== undefined && !before.dialog && siteOf(before.url) !== siteOf(after.url);
  return left || (before?.entries[0]?.id === after.entries[0]?.id && warnings(after) > warnings(before));
}

/** Holds back, once, a click that would send a form with something missing. */
async function omissionBefore(desk: Desk, step: Step): Promise<string | undefined> {
  const { attempts, warnedOf } = desk.progress;
  const last = attempts.at(-1);
  if (step.action !== 'click' || !last || last.error || !isEdit(last.step)) return undefined;
  const entry = omittedEntry(desk.task.goal, attempts, await desk.look());
  if (!entry || warnedOf.has(entry.id) || fold(step.target.name) === fold(entry.name)) return undefined;
  warnedOf.add(entry.id);
  return `the goal also names ${describe(entry)}`;
}

async function take(
  desk: Desk,
  step: Step,
  following: Step[],
): Promise<{ report: string; goOn: boolean; failed?: boolean }> {
  if (isInBrowser(step)) {
    const omission = await omissionBefore(desk, step);
    if (omission) return { report: `failed: ${omission}.`, goOn: false, failed: true };
    const attempt = await desk.executor.execute(step, following);
    desk.progress.attempts.push(attempt);
    if (attempt.error) return { report: `failed: ${attempt.error}.`, goOn: false, failed: true };
    const [next] = following;
    return {
      report: attempt.detail ? `ok, ${attempt.detail}.` : 'ok.',
      goOn: !next || !isSurprise(attempt.before, await desk.look(), next),
    };
  }
  const shown = formatStep(step);
  const report = await doChore(desk, step as Chore, following);
  const error = 'error' in report ? report.error.replace(/\.$/, '') : undefined;
  // A chore that went well leaves the last word on the page to the steps that acted on it.
  if (error || step.action !== 'fill') desk.progress.attempts.push({ step, shown, error });
  await desk.task.emit({
    type: 'step-finished',
    step: shown,
    ok: !error,
    detail: 'error' in report ? error : report.detail,
  });
  if ('error' in report) return { report: `failed: ${error}.`, goOn: false, failed: true };
  return { report: report.text ? `ok, ${report.text}` : 'ok.', goOn: !ENDS_REPLY.has(step.action) };
}

/** Takes a reply's steps until one fails or surprises. Returns a line about each for the planner. */
export async function takeSteps(desk: Desk, steps: Step[]): Promise<{ reports: string[]; allRan: boolean }> {
  let allRan = true;
  const lines: string[] = [];
  for (const [index, step] of steps.entries()) {
    const following = steps.slice(index + 1);
    const { report, goOn, failed } = await take(desk, step, following);
    desk.progress.stepCount++;
    lines.push(`Step ${index + 1} ${report}`);
    if (goOn) continue;
    allRan = !failed && (following.length === 0 || step.action === 'each');
    if (following.length > 0 && step.action !== 'each') lines.push('The rest did not run.');
    break;
  }
  desk.gate.forgetApprovals();
  return { reports: lines, allRan };
}
