import { Command, CommanderError } from 'commander';
import manifest from '../../manifest.json' with { type: 'json' };
import { BUILTIN_VIEW_TOKENS } from '../agent/planner.ts';
import { evaluate, withEvalOptions } from './commands/eval.ts';
import { find } from './commands/find.ts';
import { observe } from './commands/observe.ts';
import { open } from './commands/open.ts';
import { practice } from './commands/practice.ts';
import { replay } from './commands/replay.ts';
import { run } from './commands/run.ts';
import { UsageError } from './input.ts';
import { positiveInteger, withCommonOptions, withRunOptions } from './options.ts';
import { log } from './terminal.ts';

/** A command says whether all went well. */
function exiting<Args extends unknown[]>(
  command: (...args: Args) => Promise<boolean>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = (await command(...args)) ? 0 : 1;
  };
}

function withOpenOptions(command: Command): Command {
  return withRunOptions(command)
    .option('--headless', 'hide the browser')
    .option('--debug-port <n>', 'listen for DevTools clients on this port', positiveInteger);
}

const program = new Command('tiller').description(manifest.description).version(manifest.version).exitOverride();

withRunOptions(program.command('run').description('carry out a goal on a page'))
  .argument('[goal]', 'what to do, in plain words')
  .option('--url <url>', 'the page to start on')
  .option('--tasks <file>', 'a JSON array of {name, url, goal}, run in turn')
  .action(exiting(run));

withOpenOptions(program.command('open').description('open the side panel beside a page'))
  .argument('[url]')
  .action(exiting(open));

withOpenOptions(program.command('practice').description('try Tiller on a practice site')).action(exiting(practice));

withCommonOptions(program.command('observe').description('show what the planner reads of pages'))
  .argument('<url...>')
  .option('--goal <text>', 'the goal that the view is ranked by')
  .action(exiting(observe));

withCommonOptions(program.command('find').description('show which elements the actor would pick'))
  .requiredOption('--queries <file>', 'a JSON array of {url, subgoal}')
  .action(exiting(find));

withCommonOptions(program.command('replay').description('run fixed steps, with no planner'))
  .argument('<file>', 'a JSON array of {name, url, steps}')
  .option('--out <dir>', 'where downloads are saved (default: here)')
  .action(exiting(replay));

withEvalOptions(program.command('eval').description('measure a planner on a suite of goals')).action(exiting(evaluate));

// Loaded on demand, since the generator of sites would slow every other command's start.
const training = (): Promise<typeof import('./commands/train.ts')> => import('./commands/train.ts');
const train = program.command('train').description("make the built-in planner's training data");
train
  .command('record <folder>')
  .description('run scripted solutions on generated sites, going on from where the last run ended')
  .option('--sites <n>', 'how many sites in all', positiveInteger, 6000)
  .action(exiting(async (folder, options) => (await training()).record(folder, options)));
train
  .command('render <folder>')
  .description('turn the recorded episodes into token ids')
  .option('--wordings <n>', 'how many goals to word for each episode', positiveInteger, 3)
  .option('--budget <tokens>', 'the usual size of a view', positiveInteger, BUILTIN_VIEW_TOKENS)
  .action(exiting(async (folder, options) => (await training()).render(folder, options)));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else {
    log(error instanceof Error ? error.message : String(error));
    process.exitCode = error instanceof UsageError ? 2 : 1;
  }
}
