import type { Suite } from '../../src/learning/eval/suite.ts';
import { withApps } from '../apps/with-apps.ts';
import { bindTasks } from '../suite/task.ts';
import { development } from './development.ts';
import { measuring } from './measuring.ts';

const literal: Suite = ({ set }, use) =>
  withApps(async (apps, signal, folder) => use(await bindTasks({ development, measuring }[set], apps, folder), signal));

export default literal;
