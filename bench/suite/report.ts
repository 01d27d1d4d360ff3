import type { Outcome } from './run-tasks.ts';

const Z_95 = 1.96;

export function wilsonInterval(successes: number, total: number): [number, number] {
  const centre = successes + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((successes * (total - successes)) / total + Z_95 ** 2 / 4);
  return [(centre - spread) / (total + Z_95 ** 2), (centre + spread) / (total + Z_95 ** 2)];
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return middle.reduce((sum, value) => sum + value) / middle.length;
}

const succeeded = ({ status, stateRight }: Outcome) => status === 'done' && stateRight;
const percent = (share: number) => `${Math.abs(100 * share).toFixed(0)}%`;

function row(label: string, outcomes: Outcome[]): string {
  const successes = outcomes.filter(succeeded).length;
  const cells = [
    label,
    `${successes}/${outcomes.length} (${percent(successes / outcomes.length)})`,
    wilsonInterval(successes, outcomes.length).map(percent).join(' to '),
    outcomes.filter(({ status, stateRight }) => status === 'done' && !stateRight).length,
    Math.round(median(outcomes.map(({ prefilledTokens }) => prefilledTokens))),
    Math.round(median(outcomes.map(({ ms }) => ms))),
  ];
  return `| ${cells.join(' | ')} |`;
}

/** A Markdown table of all tasks, each kind and each application, then the tasks that did not succeed. */
export function report(outcomes: Outcome[]): string {
  const rowsBy = (key: 'kind' | 'app') =>
    [...new Set(outcomes.map((outcome) => outcome[key]))].map((value) =>
      row(
        value,
        outcomes.filter((outcome) => outcome[key] === value),
      ),
    );
  const misses = outcomes
    .filter((outcome) => !succeeded(outcome))
    .map(({ name, status, stateRight }) => `- ${name}: ${status}, state ${stateRight ? 'right' : 'wrong'}`);
  return [
    '| Goals | Success | Wilson 95% | False "done" | Median prefilled tokens | Median ms |',
    '|---|---|---|---|---|---|',
    row('all', outcomes),
    ...rowsBy('kind'),
    ...rowsBy('app'),
    '',
    ...misses,
  ].join('\n');
}
