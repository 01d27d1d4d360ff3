import { spawnSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { report } from '../../src/learning/eval/report.ts';

const TILLER = fileURLToPath(new URL('../../bin/tiller.js', import.meta.url));

const command = new Command('literal-goals')
  .description('Runs `tiller eval literal`, and gives both its table and its outcomes.')
  .option('--set <set>', 'development or measuring', 'development')
  .option('--only <names>', 'task names, kinds or applications, separated by commas')
  .option('--out <file>', "write every task's outcome there as JSON")
  .argument('[options...]', 'after --, options for `tiller run`')
  .parse();
const { set, only, out } = command.opts<{ set: string; only?: string; out?: string }>();

const args = [TILLER, 'eval', 'literal', '--json', '--set', set, ...(only ? ['--only', only] : []), ...command.args];
const { stdout, status } = spawnSync(process.execPath, args, {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.exitCode = status ?? 1;
if (stdout.trim()) {
  const { outcomes } = JSON.parse(stdout);
  console.log(report(outcomes).join('\n'));
  if (out) await writeFile(out, JSON.stringify(outcomes, null, 2));
}
