import type { TaskEvent } from '../../agent/events.ts';
import type { Outcome, ToolCalls } from './suite.ts';

const Z_95 = 1.96;

interface Rate {
  count: number;
  of: number;
  wilson95: [number, number];
}

export function wilsonInterval(successes: number, total: number): [number, number] {
  if (total === 0) return [0, 1];
  const centre = successes + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((successes * (total - successes)) / total + Z_95 ** 2 / 4);
  return [Math.max(0, (centre - spread) / (total + Z_95 ** 2)), Math.min(1, (centre + spread) / (total + Z_95 ** 2))];
}

function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = sorted.slice(Math.floor((sorted.length - 1) / 2), Math.floor(sorted.length / 2) + 1);
  return Math.round(middle.reduce((sum, value) => sum + value) / middle.length);
}

export const succeeded = ({ status, stateRight }: Outcome): boolean => status === 'done' && stateRight;
const rate = (count: number, of: number): Rate => ({ count, of, wilson95: wilsonInterval(count, of) });

export function countCalls(events: TaskEvent[]): ToolCalls {
  const made = events.flatMap((event) => (event.type === 'step-finished' && /^use /.test(event.step) ? [event] : []));
  const validTool = made.filter(({ ok, detail = '' }) => ok || !detail.startsWith('invalid tool'));
  const schemaKept = validTool.filter(({ ok, detail = '' }) => ok || !detail.startsWith('invalid'));
  return {
    made: made.length,
    validTool: validTool.length,
    schemaKept: schemaKept.length,
    succeeded: made.filter(({ ok }) => ok).length,
  };
}

/** Figures for all tasks, then for each kind and each application where there are several. */
export function summarise(outcomes: Outcome[]) {
  const figuresOf = (group: string, members: Outcome[]) => {
    const share = (test: (outcome: Outcome) => boolean): Rate => rate(members.filter(test).length, members.length);
    return {
      group,
      success: share(succeeded),
      goalMet: share(({ stateRight }) => stateRight),
      falseDone: share(({ status, stateRight }) => status === 'done' && !stateRight),
      medianPrefilledTokens: median(members.map(({ prefilledTokens }) => prefilledTokens)),
      medianMs: median(members.map(({ ms }) => ms)),
    };
  };
  const groupsBy = (key: 'kind' | 'app') => {
    const values = [...new Set(outcomes.map((outcome) => outcome[key]))];
    const membersOf = (value: string): Outcome[] => outcomes.filter((outcome) => outcome[key] === value);
    return values.length > 1 ? values.map((value) => figuresOf(value, membersOf(value))) : [];
  };
  const total = (key: keyof ToolCalls): number => outcomes.reduce((sum, { calls }) => sum + calls[key], 0);
  const execution = {
    validTool: rate(total('validTool'), total('made')),
    schemaKept: rate(total('schemaKept'), total('validTool')),
    callSucceeded: rate(total('succeeded'), total('made')),
  };
  return {
    groups: [figuresOf('all', outcomes), ...groupsBy('kind'), ...groupsBy('app')],
    execution: total('made') > 0 ? execution : undefined,
  };
}

function cell({ count, of, wilson95 }: Rate): string {
  const percent = (share: number): string => `${(100 * share).toFixed(0)}%`;
  return of > 0 ? `${count}/${of}, ${percent(count / of)} (${wilson95.map(percent).join(' to ')})` : 'none';
}

function table(head: string[], rows: unknown[][]): string[] {
  return [...[head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`), ''];
}

function misses(outcomes: Outcome[]): string[] {
  return outcomes
    .filter((outcome) => !succeeded(outcome))
    .map(({ name, status, stateRight }) => `- ${name}: ${status}, state ${stateRight ? 'right' : 'wrong'}`);
}

/** Markdown tables of the figures, then the tasks that did not succeed. */
export function report(outcomes: Outcome[]): string[] {
  const { groups, execution } = summarise(outcomes);
  const rows = groups.map(({ group, success, goalMet, falseDone, medianPrefilledTokens, medianMs }) => [
    group,
    ...[success, goalMet, falseDone].map(cell),
    medianPrefilledTokens,
    medianMs,
  ]);
  return [
    ...table(['Goals', 'Success', 'Goal met', 'False "done"', 'Median prefilled tokens', 'Median ms'], rows),
    ...(execution ? table(['Valid tool', 'Schema kept', 'Call succeeded'], [Object.values(execution).map(cell)]) : []),
    'Ranges are Wilson 95% intervals.',
    ...misses(outcomes),
  ];
}

export function reportScripted(outcomes: Outcome[]): string[] {
  return [
    `${outcomes.filter(succeeded).length} of ${outcomes.length} scripted solutions passed.`,
    'This checks the harness. No model planned, so it is not a success rate.',
    ...misses(outcomes),
  ];
}
