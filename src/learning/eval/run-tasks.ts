import type { Page } from 'playwright-core';
import type { TaskEvent } from '../../agent/events.ts';
import type { Terminal } from '../../cli/automation-api.ts';
import { type Extension, withExtension } from '../../cli/extension.ts';
import { type RunOptions, withLaunch } from '../../cli/options.ts';
import { log } from '../../cli/terminal.ts';
import { countCalls } from './report.ts';
import type { ScriptedEndpoint } from './scripted-endpoint.ts';
import type { EvalTask, Outcome } from './suite.ts';

export interface Run {
  options: RunOptions;
  signal: AbortSignal;
  /** Plays each task's solution, in place of a planner. */
  scripted?: ScriptedEndpoint;
}

type Listened = Terminal & { tillerEvents: TaskEvent[] };

/** Gives a way to take the events that the page has reported since the last time. */
async function listenTo(page: Page): Promise<() => Promise<TaskEvent[]>> {
  await page.evaluate(() => {
    const scope = globalThis as unknown as Listened;
    const report = scope.tillerReport;
    scope.tillerEvents = [];
    scope.tillerReport = (event) => {
      scope.tillerEvents.push(event);
      return report(event);
    };
  });
  return () => page.evaluate(() => (globalThis as unknown as Listened).tillerEvents.splice(0));
}

/** Through the extension, because Playwright may give a page a window of its own. */
async function openTab({ context, page }: Extension, url: string): Promise<void> {
  const opened = context.waitForEvent('page');
  await page.evaluate((url) => chrome.tabs.create({ url }), url);
  await (await opened).waitForURL(/^(?!about:blank)/);
}

async function attempt(task: EvalTask, extension: Extension): Promise<Omit<Outcome, 'calls'>> {
  const { url, goal, tabs = [] } = await task.start(extension.context);
  for (const tab of tabs) await openTab(extension, tab);
  const result = await extension.call('run', { url, goal });
  const ending = { url: new URL(result.url || 'about:blank'), answer: result.answer ?? '' };
  const pages = extension.context.pages().filter((page) => page !== extension.page);
  // Some goals are met in an open tab, and others in files that are known only once the tabs are closed.
  const metInTabs = await task.isMet({ ...ending, pages, files: [] });
  const files = await extension.finishTask();
  const stateRight = files.length > 0 ? await task.isMet({ ...ending, pages: [], files }) : metInTabs;
  return { name: task.name, kind: task.kind, app: task.app, ...result, stateRight };
}

function runBatch(tasks: EvalTask[], { options, signal, scripted }: Run, outcomes: Outcome[]): Promise<void> {
  return withLaunch({ ...options, ...tasks[0]?.options }, (launch) =>
    withExtension(options, async (extension) => {
      signal.addEventListener('abort', () => extension.call('stop').catch(() => {}));
      const takeEvents = await listenTo(extension.page);
      await extension.call('prepare', launch);
      for (const task of tasks) {
        signal.throwIfAborted();
        log(task.name);
        scripted?.script(...(task.solution ?? []));
        const outcome = await attempt(task, extension);
        signal.throwIfAborted();
        log(`  ${outcome.status}, state ${outcome.stateRight ? 'right' : 'wrong'}`);
        outcomes.push({ ...outcome, calls: countCalls(await takeEvents()) });
      }
    }),
  );
}

/** Gives an outcome for each task, or for those that ended before Ctrl+C or a crash. */
export async function runTasks(tasks: EvalTask[], run: Run): Promise<Outcome[]> {
  // Attachments, details and tools are fixed at launch, so tasks that need others get a browser of their own.
  const launchOf = ({ options }: EvalTask): string => JSON.stringify(options ?? {});
  const outcomes: Outcome[] = [];
  try {
    for (const launch of new Set(tasks.map(launchOf))) {
      run.signal.throwIfAborted();
      await runBatch(
        tasks.filter((task) => launchOf(task) === launch),
        run,
        outcomes,
      );
    }
  } catch (error) {
    if (outcomes.length === 0) throw error;
    log(`Only ${outcomes.length} of ${tasks.length} tasks ran. ${Object(error).message}`);
  }
  return outcomes;
}
