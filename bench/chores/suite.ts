import type { Suite } from '../../src/learning/eval/suite.ts';
import { withApps } from '../apps/with-apps.ts';
import { bindTasks, defineTasks } from '../suite/task.ts';
import { draft, form, navigate } from './acting.ts';
import { question, tabs } from './reading.ts';
import { each, table } from './rows.ts';
import { seedChores } from './seed.ts';

const tasks = defineTasks({ navigate, form, question, table, each, tabs, draft });

const chores: Suite = (_, use) =>
  withApps(async (apps, signal, folder) => {
    await seedChores(apps, folder);
    return use(await bindTasks(tasks, apps, folder), signal);
  });

export default chores;
