import { expose } from 'comlink';
import { buildPlanner, type Recipe } from '../../../src/models/builtin/build.ts';
import { openWebNetwork, type WebPlanner } from '../../../src/models/builtin/web-network.ts';
import { privateFolder } from '../../../src/models/private-folder.ts';

const signal = new AbortController().signal;
let identity: string | undefined;
let wake = () => {};

const api = {
  start() {
    identity = crypto.randomUUID();
  },
  identity: () => identity,
  wait: () => new Promise<void>((resolve) => (wake = resolve)),
  interrupt: () => wake(),
  spin() {
    for (;;);
  },
  fail() {
    throw new Error('It went wrong.');
  },
  crash: () => new Promise(() => reportError(new Error('Out of memory'))),

  /** The logits that one network gives for each call in turn. */
  async predict(recipe: Recipe & Pick<WebPlanner, 'device'>, calls: { tokens: number[]; count: number }[]) {
    const build = await buildPlanner(recipe, await privateFolder(recipe.base.id), { signal, onProgress() {} });
    const network = await openWebNetwork({ ...recipe, build });
    const rows: Float32Array[] = [];
    for (const { tokens, count } of calls) rows.push(...(await network.predict(tokens, count, signal)).rows);
    return rows;
  },
};

export type Probe = typeof api;
expose(api);
