import { writeFile } from 'node:fs/promises';
import { Command, Option } from 'commander';
import { report } from '../suite/report.ts';
import { runTasks } from '../suite/run-tasks.ts';
import { development } from './development.ts';
import { measuring } from './measuring.ts';

const SETS = { development, measuring };

const command = new Command('literal-goals')
  .description('Measures Tiller on literal goals of one to four steps, in four real applications.')
  .addOption(new Option('--set <set>').choices(Object.keys(SETS)).default('development'))
  .option('--only <names>', 'task names, kinds or applications, separated by commas')
  .option('--out <file>', "write every task's outcome there as JSON")
  .argument('[options...]', 'after --, options for `tiller run`')
  .parse();
const { set, only, out } = command.opts<{ set: keyof typeof SETS; only?: string; out?: string }>();

const named = (word: string) => SETS[set].filter(({ name, kind, app }) => [name, kind, app].includes(word));
const words = only?.split(',');
const unknown = words?.find((word) => named(word).length === 0);
if (unknown !== undefined) command.error(`The ${set} set has nothing called "${unknown}".`, { exitCode: 2 });

const outcomes = await runTasks(words ? [...new Set(words.flatMap(named))] : SETS[set], command.args);
console.log(report(outcomes));
if (out) await writeFile(out, JSON.stringify(outcomes, null, 2));
