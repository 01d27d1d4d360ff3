import { siteOf } from '../page/site.ts';
import type { Snapshot } from '../page/snapshot.ts';
import type { ViewOptions } from '../page/view.ts';
import type { Table } from '../tools/table/table.ts';
import type { Quoted } from './chores/read.ts';
import { Executor } from './execute.ts';
import { Gate } from './gate/gate.ts';
import { Progress } from './progress.ts';
import type { Task } from './task.ts';

/** The table that filters, sums, `save` and `for each row` work on. */
export interface Sheet {
  table: Table;
  /** Where its rows stand on a site, with all of them, as they were before any filter. */
  origin?: { url: string; whole: Table };
}

/** What one task holds while it runs. */
export class Desk {
  readonly task: Task;
  readonly gate: Gate;
  readonly executor: Executor;
  readonly progress = new Progress();
  readonly viewing: ViewOptions;
  /** The address of the page that was last looked at. */
  url = '';
  sheet?: Sheet;
  /** What `read` has found, from which an answer gets its source. */
  readonly passages: Quoted[] = [];
  /** What code last worked out. It is the answer unless the planner gives another. */
  finding?: string;

  constructor(task: Task) {
    this.task = task;
    this.gate = new Gate(task.user, task.sites);
    this.executor = new Executor(task, this.gate, task.user, task.emit);
    this.viewing = { goal: task.goal, budget: task.planner.viewTokens, countTokens: task.countTokens };
    this.gate.provenance.addUserText(task.goal);
  }

  async look(): Promise<Snapshot> {
    const page = await this.task.browser.snapshot();
    this.url = page.url;
    if (await this.gate.isForbidden(page.url))
      throw new Error(`Your settings never allow Tiller on ${siteOf(page.url)}.`);
    this.gate.provenance.addPage(page);
    return page;
  }

  async show(sheet: Sheet): Promise<void> {
    this.sheet = sheet;
    await this.task.emit({ type: 'table', table: sheet.table });
  }
}

/** How a chore went. `text` is for the planner, and `detail` for the user. */
export type Report = { text?: string; detail?: string } | { error: string };
