import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Turn } from '../../src/learning/eval/scripted-endpoint.ts';
import type { Ending, EvalTask } from '../../src/learning/eval/suite.ts';
import type { Apps } from '../apps/with-apps.ts';

/** TiddlyWiki sends a change to its server up to a second after the page shows it. */
const SYNC_MS = 2000;

/** Whether the goal is met, from the applications' own state or from what the task left behind. */
export type Check = (apps: Apps, ending: Ending) => boolean | Promise<boolean>;

/** A path is taken from the application's origin. */
type Place = [app: keyof Apps, path: string];

interface Extras {
  solution?: Turn[];
  tabs?: Place[];
  /** The names of files in the suite's folder. */
  attach?: string;
  details?: string;
}

export type Case = [...Place, goal: string, check: Check, extras?: Extras];
export type Task = { name: string; kind: string; definition: Case };

/** Names each task by its kind, its place among that kind and its application, so that a report gives no goal away. */
export function defineTasks(casesByKind: Record<string, Case[]>): Task[] {
  return Object.entries(casesByKind).flatMap(([kind, cases]) =>
    cases.map((definition, index) => ({ name: `${kind}-${index + 1}-${definition[0]}`, kind, definition })),
  );
}

/** Ties tasks to running applications, and refuses one whose check passes before anything is done. */
export function bindTasks(tasks: Task[], apps: Apps, folder: string): Promise<EvalTask[]> {
  const urlOf = ([app, route]: Place) => new URL(route, apps[app].origin);
  const bind = async ({ name, kind, definition }: Task): Promise<EvalTask> => {
    const [app, route, goal, check, { solution, tabs = [], attach, details } = {}] = definition;
    const url = urlOf([app, route]);
    if (await check(apps, { url, answer: '', files: [], pages: [] })) {
      throw new Error(`${name} passes before anything is done.`);
    }
    return {
      name,
      kind,
      app,
      solution,
      options: {
        ...(attach && { attach: [path.join(folder, attach)] }),
        ...(details && { details: path.join(folder, details) }),
      },
      start: async () => ({ url: url.href, goal, tabs: tabs.map((tab) => urlOf(tab).href) }),
      async isMet(ending) {
        const deadline = Date.now() + (app === 'tiddlywiki' ? SYNC_MS : 0);
        while (!(await check(apps, ending))) {
          if (Date.now() >= deadline) return false;
          await sleep(100);
        }
        return true;
      },
    };
  };
  return Promise.all(tasks.map(bind));
}
