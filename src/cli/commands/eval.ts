import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { report, reportScripted, succeeded, summarise } from '../../learning/eval/report.ts';
import { runTasks } from '../../learning/eval/run-tasks.ts';
import { scriptedEndpoint } from '../../learning/eval/scripted-endpoint.ts';
import type { EvalTask, Outcome, Suite, SuiteOptions } from '../../learning/eval/suite.ts';
import { packageRoot } from '../extension.ts';
import { UsageError } from '../input.ts';
import { type RunOptions, withRunOptions } from '../options.ts';
import { print } from '../terminal.ts';

const SUITES: Record<string, string> = {
  literal: 'literal-goals',
  chores: 'chores',
  tools: 'tools',
  miniwob: 'miniwob',
};
const BENCH = path.join(packageRoot(), 'bench');
const NAMES = Object.keys(SUITES).join(', ');

type EvalOptions = RunOptions & SuiteOptions & { scripted?: boolean; only?: string };

function parseSeeds(text: string): number[] {
  const seeds = text.split(',').flatMap((part) => {
    const [, first, last = first] = /^(\d{1,3})(?:-(\d{1,3}))?$/.exec(part.trim()) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (!(length > 0)) throw new InvalidArgumentError('Give seeds from 0 to 999, such as 7, 0-4 or 1,5,9.');
    return Array.from({ length }, (_, index) => Number(first) + index);
  });
  return [...new Set(seeds)];
}

export function withEvalOptions(command: Command): Command {
  const choice = (flags: string, help: string, ...choices: string[]): Option =>
    new Option(flags, help).choices(choices).default(choices[0]);
  const scripted = new Option('--scripted', "check the harness by playing each goal's scripted solution");
  return withRunOptions(command)
    .argument('<suite>', `${NAMES}, or the path of a suite's module`)
    .option('--only <names>', 'task names, kinds or applications, separated by commas')
    .addOption(scripted.conflicts(['planner', 'model', 'native']))
    .option('--memory', 'let later tasks recall earlier ones')
    .setOptionValueWithSource('memory', false, 'default')
    .addOption(choice('--set <set>', 'literal: which goals', 'development', 'measuring'))
    .option('--split-file <file>', 'miniwob: a JSON object that lists the tasks of "train" and "unseen"')
    .addOption(choice('--split <split>', 'miniwob: which tasks', 'unseen', 'train'))
    .option('--seeds <seeds>', 'miniwob: the episodes of each task, such as 0-4', parseSeeds, [0]);
}

async function loadSuite(name: string): Promise<Suite> {
  const file = Object.hasOwn(SUITES, name) ? path.join(BENCH, `${SUITES[name]}/suite.ts`) : name;
  if (!existsSync(file)) throw new UsageError(`There is no suite "${name}". Use ${NAMES} or a module's path.`);
  const { tsImport } = await import('tsx/esm/api');
  const { default: suite } = await tsImport(pathToFileURL(file).href, import.meta.url);
  if (typeof suite !== 'function') throw new UsageError(`${name} has no suite as its default export.`);
  return suite;
}

function choose(tasks: EvalTask[], { only, scripted }: EvalOptions): EvalTask[] {
  const words = only?.split(',').map((word) => word.trim());
  const isCalled = ({ name, kind, app }: EvalTask, word: string): boolean => [name, kind, app].includes(word);
  const unknown = words?.find((word) => !tasks.some((task) => isCalled(task, word)));
  if (unknown !== undefined) throw new UsageError(`The suite has nothing called "${unknown}".`);
  const chosen = tasks.filter((task) => words?.some((word) => isCalled(task, word)) ?? true);
  if (chosen.length === 0) throw new UsageError('The suite has no tasks.');
  const unscripted = scripted && chosen.find(({ solution }) => !solution);
  if (unscripted) throw new UsageError(`${unscripted.name} has no scripted solution.`);
  return chosen;
}

async function run(tasks: EvalTask[], options: EvalOptions, signal: AbortSignal): Promise<Outcome[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), 'tiller-eval-'));
  const scripted = options.scripted ? await scriptedEndpoint() : undefined;
  const planner = scripted && { planner: scripted.url, model: 'scripted' };
  try {
    return await runTasks(tasks, { options: { out: scratch, ...options, ...planner, yes: true }, signal, scripted });
  } finally {
    scripted?.close();
    await rm(scratch, { recursive: true });
  }
}

/** A measurement goes well if every task ran, and a check of the harness only if every solution passed. */
export async function evaluate(name: string, options: EvalOptions): Promise<boolean> {
  const suite = await loadSuite(name);
  return suite(options, async (all, signal) => {
    const tasks = choose(all, options);
    const outcomes = await run(tasks, options, signal);
    const { json, scripted = false } = options;
    const figures = scripted ? {} : summarise(outcomes);
    print(json, { suite: name, scripted, ...figures, outcomes }, (scripted ? reportScripted : report)(outcomes));
    return (scripted ? outcomes.filter(succeeded) : outcomes).length === tasks.length;
  }).catch((error) => {
    // A suite is loaded apart from this bundle, so its copy of the class is another.
    throw error?.constructor?.name === 'UsageError' ? new UsageError(error.message) : error;
  });
}
