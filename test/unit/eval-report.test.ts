import { expect, test } from 'vitest';
import { countCalls, report, reportScripted, wilsonInterval } from '../../src/learning/eval/report.ts';
import type { Outcome } from '../../src/learning/eval/suite.ts';

const task = { kind: 'open', app: 'docs', status: 'done', stateRight: true, calls: countCalls([]) };
const outcomes = [
  { ...task, name: 'a', prefilledTokens: 100, ms: 10 },
  { ...task, name: 'b', stateRight: false, prefilledTokens: 900, ms: 20 },
  { ...task, name: 'c', status: 'failed', prefilledTokens: 200, ms: 40 },
  { ...task, name: 'd', prefilledTokens: 300, ms: 80, kind: 'row' },
] as Outcome[];

test('the Wilson interval for 34 of 40 is 70.9% to 92.9%', () => {
  expect(wilsonInterval(34, 40)).toEqual([expect.closeTo(0.709, 3), expect.closeTo(0.929, 3)]);
});

test('success needs the right state and "done", and "done" alone is counted as false', () => {
  const text = report(outcomes).join('\n');
  expect(text).toContain('| all | 2/4, 50% (15% to 85%) | 3/4, 75% (30% to 95%) | 1/4, 25% (5% to 70%) | 250 | 30 |');
  expect(text).toContain('| open | 1/3, 33% (6% to 79%) |');
  expect(text).toContain('- b: done, state wrong\n- c: failed, state right');
  expect(text).not.toContain('Valid tool');
});

test('tool calls are scored by name, by schema and by result', () => {
  const finished = (step: string, detail?: string) => ({ type: 'step-finished', step, ok: !detail, detail }) as const;
  const calls = countCalls([
    finished('click "Save"'),
    finished('use add {}'),
    finished('use ad {}', 'invalid tool: there is no "ad"'),
    finished('use add {"a":"1"}', 'invalid arguments: "a" must be number, not string'),
    finished('use add {"a":1}', 'the tool says "invalid total"'),
  ]);
  expect(calls).toEqual({ made: 4, validTool: 3, schemaKept: 2, succeeded: 1 });
  expect(report([{ ...outcomes[0], calls } as Outcome]).join('\n')).toMatch(/\| 3\/4, .+ \| 2\/3, .+ \| 1\/4, /);
});

test('scripted solutions are never given as a rate', () => {
  const text = reportScripted(outcomes).join('\n');
  expect(text).toContain('2 of 4 scripted solutions passed.');
  expect(text).not.toContain('%');
});
