import { z } from 'zod';
import type { TaskResult } from '../../agent/events.ts';
import { unstarted, whyUnusable } from '../../agent/loop.ts';
import { withExtension } from '../extension.ts';
import { readList, toUrl, Url, UsageError } from '../input.ts';
import { type RunOptions, withLaunch } from '../options.ts';
import { log, print } from '../terminal.ts';

const Task = z.object({ name: z.string().optional(), url: Url, goal: z.string() });
type Task = z.infer<typeof Task>;
type Result = TaskResult & { name: string; files: string[] };

export type RunCommandOptions = RunOptions & { url?: string; tasks?: string };

async function tasksOf(goal: string | undefined, { url, tasks }: RunCommandOptions): Promise<Task[]> {
  if (tasks && goal === undefined && !url) return readList(tasks, Task);
  if (tasks || goal === undefined || !url) throw new UsageError('Give a goal and --url URL, or --tasks FILE.');
  const problem = whyUnusable(goal);
  if (problem) throw new UsageError(problem);
  return [{ goal, url: toUrl(url) }];
}

function summaryOf({ status, answer, source, reason, steps, ms }: Result): string {
  const words = answer ?? reason;
  return `${status}${words ? `: ${words}` : ''} (${steps} step${steps === 1 ? '' : 's'}, ${(ms / 1000).toFixed(1)} s)${source ? `\nSource: ${source.place}\n  ${source.text}` : ''}`;
}

export async function run(goal: string | undefined, options: RunCommandOptions): Promise<boolean> {
  const tasks = await tasksOf(goal, options);
  const results: Result[] = [];
  const finish = (result: TaskResult, files: string[]): void => {
    const name = tasks[results.length]?.name ?? `task ${results.length + 1}`;
    results.push({ name, ...result, files });
  };

  await withLaunch(options, (launch) =>
    withExtension(options, async ({ call, finishTask }) => {
      const stopping = new AbortController();
      process.once('SIGINT', () => {
        stopping.abort(new Error('You stopped the task.'));
        call('stop').catch(() => {});
      });
      try {
        await call('prepare', launch);
        for (const task of tasks) {
          stopping.signal.throwIfAborted();
          if (options.tasks) log(task.name ?? task.url);
          finish(await call('run', task), await finishTask());
        }
      } catch (error) {
        // The results of the tasks that did run are not lost.
        while (results.length < tasks.length) finish(unstarted(error, stopping.signal), []);
      }
    }),
  );

  if (options.json) for (const result of results) if (result.reason) log(`${result.name}: ${summaryOf(result)}`);
  const lines = results.map((result) => (options.tasks ? `${result.name}: ${summaryOf(result)}` : summaryOf(result)));
  print(options.json, options.tasks ? results : results[0], lines);
  return results.every(({ status }) => status === 'done');
}
