import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { withApps } from '../apps/with-apps.ts';
import type { Task } from './task.ts';

const TILLER = fileURLToPath(new URL('../../bin/tiller.js', import.meta.url));

const Result = z.looseObject({
  name: z.string(),
  status: z.string(),
  url: z.string().nullish(),
  prefilledTokens: z.number(),
  ms: z.number(),
});
type Result = z.infer<typeof Result>;

export type Outcome = Result & Pick<Task, 'kind' | 'app'> & { stateRight: boolean };

async function runTiller(tasks: object[], options: string[], signal: AbortSignal): Promise<Result[]> {
  const folder = await mkdtemp(path.join(tmpdir(), 'tiller-tasks-'));
  try {
    const file = path.join(folder, 'tasks.json');
    await writeFile(file, JSON.stringify(tasks));
    const args = [TILLER, 'run', '--tasks', file, '--yes', '--json', '--no-memory', ...options];
    const child = spawn(process.execPath, args, { signal, stdio: ['ignore', 'pipe', 'inherit'] });
    const [output, [code]] = await Promise.all([text(child.stdout), once(child, 'close')]);
    if (!output.trim()) throw new Error(`tiller ended with code ${code} and no results.`);
    return z.array(Result).parse(JSON.parse(output));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Runs the tasks in one `tiller run` on fresh applications, then judges each without Tiller's help. */
export function runTasks(tasks: Task[], tillerOptions: string[]): Promise<Outcome[]> {
  return withApps(async (apps, signal) => {
    const startOf = (task: Task) => new URL(task.path, apps[task.app].origin);
    for (const task of tasks) {
      if (await task.check(apps, startOf(task))) throw new Error(`${task.name} passes before anything is done.`);
    }
    const input = tasks.map((task) => ({ name: task.name, url: startOf(task), goal: task.goal }));
    const results = await runTiller(input, tillerOptions, signal);
    return Promise.all(
      tasks.map(async (task) => {
        const result = results.find(({ name }) => name === task.name);
        if (!result) throw new Error(`tiller gave no result for ${task.name}.`);
        const stateRight = await task.check(apps, new URL(result.url || 'about:blank'));
        return { ...result, kind: task.kind, app: task.app, stateRight };
      }),
    );
  });
}
