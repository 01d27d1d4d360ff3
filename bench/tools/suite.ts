import type { EvalTask, Suite } from '../../src/learning/eval/suite.ts';
import { startReferenceServers } from '../apps/reference-servers.ts';
import { serveRequests } from '../apps/serve.ts';
import { withScratch } from '../apps/with-scratch.ts';
import { GOALS } from './goals.ts';
import { worldIn } from './world.ts';

const tools: Suite = (_, use) =>
  withScratch(async (folder, signal) => {
    const world = worldIn(folder);
    await world.reset();
    const mcp = await startReferenceServers(folder, signal);
    const url = await serveRequests((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).end('<!doctype html><title>Empty page</title>');
    }, signal);

    const tasks = Object.entries(GOALS).flatMap(([kind, goals]) =>
      goals.map(([goal, check, solution], index): EvalTask => {
        const name = `${kind}-${index + 1}`;
        return {
          name,
          kind,
          app: 'mcp',
          options: { mcp },
          solution,
          async start() {
            await world.reset();
            if (await check(world, '')) throw new Error(`${name} passes before anything is done.`);
            return { url, goal };
          },
          isMet: async ({ answer }) => check(world, answer),
        };
      }),
    );
    return use(tasks, signal);
  });

export default tools;
