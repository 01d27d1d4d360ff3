import { Argument, Command } from 'commander';
import { PLANNER_SIZES, type PlannerSize } from '../../src/models/catalogue.ts';
import { startLlamaCpp } from './start.ts';

await new Command('llama-cpp')
  .description('Serves untrained SmolLM2-Instruct with llama.cpp, until interrupted.')
  .addArgument(new Argument('<size>').choices(PLANNER_SIZES))
  .option('--port <number>', 'a free one by default', Number)
  .action(async (size: PlannerSize, { port }: { port?: number }) => {
    const lifetime = new AbortController();
    for (const name of ['SIGINT', 'SIGTERM']) process.once(name, () => lifetime.abort());
    console.log(await startLlamaCpp(size, lifetime.signal, port));
  })
  .parseAsync();
