import { createInterface } from 'node:readline/promises';
import { stripVTControlCharacters } from 'node:util';
import type { Terminal } from './automation-api.ts';

/** A page's text must not reach the terminal as control sequences. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}

export function log(line: string): void {
  process.stderr.write(`${plain(line)}\n`);
}

/** With `--json`, stdout holds one JSON value and nothing else. */
export function print(json: boolean | undefined, value: unknown, lines: string[]): void {
  process.stdout.write(`${json ? JSON.stringify(value, null, 2) : plain(lines.join('\n'))}\n`);
}

async function ask(question: string): Promise<string | undefined> {
  if (!process.stdin.isTTY) return undefined;
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  // While it is open, the interface takes Ctrl+C for itself.
  lines.on('SIGINT', () => process.emit('SIGINT'));
  return lines
    .question(`${plain(question)} `)
    .catch(() => undefined)
    .finally(() => lines.close());
}

export const terminal: Omit<Terminal, 'tillerSave'> = {
  async tillerReport(event) {
    if (event.type === 'planned') for (const line of event.plan) log(`  # ${line}`);
    if (event.type === 'row' && event.status !== 'running')
      log(`  Row ${event.index + 1}: ${event.status}${event.detail ? `, ${event.detail}` : ''}`);
    if (event.type === 'step-finished')
      log(`  ${event.ok ? '✓' : '✗'} ${event.step}${event.detail ? `: ${event.detail}` : ''}`);
  },

  async tillerApprove({ site, steps, list, reason, grave }) {
    const choices = `[y]es, [n]o, ${grave ? '' : '[a]llow the site for this task, '}or type a correction:`;
    const answer = (
      await ask(
        `On ${site}, this ${reason}:\n${[...steps, ...list.map((item) => `  - ${item}`)].map((line) => `  ${line}\n`).join('')}Approve? ${choices}`,
      )
    )?.trim();
    if (answer === undefined) return { kind: 'absent' };
    if (/^(y|yes|a)$/i.test(answer)) return { kind: 'approve', scope: /^a/i.test(answer) ? 'task' : 'once' };
    return { kind: 'reject', correction: /^(n|no|)$/i.test(answer) ? undefined : answer };
  },

  tillerAnswer: ask,
};
