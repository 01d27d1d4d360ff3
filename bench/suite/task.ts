import type { Apps } from '../apps/with-apps.ts';

/** Whether the goal is met, from the applications' own state or the address that the task's tab ended on. */
export type Check = (apps: Apps, url: URL) => boolean | Promise<boolean>;

export interface Task {
  name: string;
  kind: string;
  app: keyof Apps;
  /** Where the task starts, from the application's origin. */
  path: string;
  goal: string;
  check: Check;
}

export type Case = [app: Task['app'], path: Task['path'], goal: Task['goal'], check: Check];

/** Names each task by its kind, its place among that kind and its application, so that a report gives no goal away. */
export function defineTasks(casesByKind: Record<string, Case[]>): Task[] {
  return Object.entries(casesByKind).flatMap(([kind, cases]) =>
    cases.map(([app, path, goal, check], index) => ({
      name: `${kind}-${index + 1}-${app}`,
      kind,
      app,
      path,
      goal,
      check,
    })),
  );
}
