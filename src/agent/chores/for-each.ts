import { stringToUint8Array, uint8ArrayToHex } from 'uint8array-extras';
import { siteOf } from '../../page/site.ts';
import { has } from '../../page/snapshot.ts';
import { clip, quote } from '../../page/words.ts';
import { counted } from '../../tools/table/table.ts';
import { labelMatcher } from '../actor/label-match.ts';
import type { Desk, Report, Sheet } from '../desk.ts';
import type { RowStatus } from '../events.ts';
import type { Cover } from '../execute.ts';
import { addressOf } from '../gate/classify.ts';
import { formatStep } from '../language/format.ts';
import { isInBrowser, type Step, targetOf } from '../step.ts';
import { approach } from './approach-row.ts';
import { fillSlots, inRow, keyMaker } from './row-steps.ts';

const MAX_ROWS = 2000;
/** So many failures in a row mean that the steps are wrong, not the rows. */
const MAX_FAILURES = 3;

interface Job {
  label: string;
  steps: Step[];
  /** The words that find its row on the page, for a row of a page. */
  key?: string;
  hash: string;
}

interface RowResult {
  status: RowStatus;
  /** Why it is not done. */
  detail?: string;
}

const MARKED: Record<'done' | 'started', RowResult> = {
  done: { status: 'done before' },
  started: { status: 'unknown', detail: 'it was cut short earlier, so it is not repeated' },
};

async function hashOf(value: unknown): Promise<string> {
  return uint8ArrayToHex(
    new Uint8Array(await crypto.subtle.digest('SHA-256', stringToUint8Array(JSON.stringify(value)))),
  );
}

async function jobsOf({ table, origin }: Sheet, templates: Step[], site: string): Promise<Job[] | { error: string }> {
  const keyOf = origin && keyMaker(origin.whole);
  const twins = new Map<string, number>();
  const jobs: Job[] = [];
  for (const row of table.rows) {
    const filled = fillSlots(templates, table, row);
    if ('error' in filled) return filled;
    const key = keyOf?.(row);
    const steps = key === undefined ? filled : inRow(templates, filled, key);
    // By its steps, not its cells: doing a row may change its status cell.
    const identity = JSON.stringify([site, steps.map(formatStep), origin ? null : row.cells]);
    twins.set(identity, (twins.get(identity) ?? 0) + 1);
    jobs.push({
      label: clip(row.cells.filter(Boolean).join(' · '), 200),
      steps,
      key,
      hash: await hashOf([identity, twins.get(identity)]),
    });
  }
  return jobs;
}

async function runJob(desk: Desk, { steps, hash }: Job, site: string): Promise<RowResult> {
  const { ledger } = desk.task;
  let hasActed = false;
  await ledger.set(hash, 'started');
  for (const step of steps) {
    const label = targetOf(step)?.name;
    // The approval is for controls of just these labels, on this site.
    const cover: Cover = (page, action) => {
      const element = targetOf(action);
      const place = action.action === 'open' ? action.url : addressOf(page, element);
      return (
        siteOf(place) === site &&
        action.action !== 'switch' &&
        (!element || (!has(element, 'secret') && labelMatcher(label ?? '')(element) > 0.85))
      );
    };
    const { error, unknown } = await desk.executor.execute(step, [], cover);
    if (!error) {
      hasActed ||= !/^(type|select|open|scroll|hover)$/.test(step.action) || 'submit' in step;
      continue;
    }
    if (unknown || hasActed) return { status: 'unknown', detail: error };
    await ledger.clear([hash]);
    return { status: 'failed', detail: error };
  }
  await ledger.set(hash, 'done');
  return { status: 'done' };
}

export async function forEach(desk: Desk, sheet: Sheet, templates: Step[]): Promise<Report> {
  const { ledger, emit } = desk.task;
  if (templates.length === 0 || !templates.every(isInBrowser))
    return { error: 'the lines after it must be steps on the page, such as click or type' };
  const { length } = sheet.table.rows;
  if (length === 0) return { text: 'the table has no rows, so nothing was done.', detail: 'no rows' };
  if (length > MAX_ROWS) return { error: `the table has ${length} rows, and the limit is ${MAX_ROWS}` };
  const page = await desk.look();
  const home = sheet.origin?.url ?? page.url;
  const site = siteOf(home);
  const jobs = await jobsOf(sheet, templates, site);
  if ('error' in jobs) return jobs;

  const marks = await Promise.all(jobs.map(({ hash }) => ledger.get(hash)));
  const list = jobs.filter((_, index) => !marks[index]).map(({ label }) => label);
  const refusal =
    list.length > 0 &&
    (await desk.executor.ask(page, { action: 'each' }, [], { steps: templates.map(formatStep), list }));
  if (refusal) return { error: refusal };

  await emit({ type: 'rows', rows: jobs.map(({ label }) => label) });
  const left: string[] = [];
  let [failures, done, listUrl] = [0, 0, home];
  for (const [index, job] of jobs.entries()) {
    const before = marks[index] && MARKED[marks[index]];
    if (!before) {
      await emit({ type: 'row', index, status: 'running' });
      listUrl = await approach(desk, job.steps[0], job.key, home, listUrl);
    }
    const result: RowResult = before ?? (await runJob(desk, job, site));
    await emit({ type: 'row', index, ...result });
    if (result.detail) left.push(`${quote(clip(job.label, 40))} (${result.detail})`);
    else done++;
    failures = result.detail && !before ? failures + 1 : 0;
    if (failures === MAX_FAILURES) break;
  }
  if (done < length)
    return { error: `${done} of ${counted(length, 'row')} done. Not done: ${left.slice(0, 3).join(', ')}` };
  await ledger.clear(jobs.map(({ hash }) => hash));
  return { text: `all ${counted(length, 'row')} done.`, detail: `${counted(length, 'row')} done` };
}
