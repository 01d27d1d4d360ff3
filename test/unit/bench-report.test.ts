import { expect, test } from 'vitest';
import { report, wilsonInterval } from '../../bench/suite/report.ts';

test('the Wilson interval for 34 of 40 is 70.9% to 92.9%', () => {
  expect(wilsonInterval(34, 40)).toEqual([expect.closeTo(0.709, 3), expect.closeTo(0.929, 3)]);
});

test('success needs the right state and "done", and "done" alone is counted as false', () => {
  const task = { kind: 'open', app: 'docs' } as const;
  const text = report([
    { ...task, name: 'a', status: 'done', stateRight: true, prefilledTokens: 100, ms: 10 },
    { ...task, name: 'b', status: 'done', stateRight: false, prefilledTokens: 900, ms: 20 },
    { ...task, name: 'c', status: 'failed', stateRight: true, prefilledTokens: 200, ms: 40 },
    { ...task, name: 'd', status: 'done', stateRight: true, prefilledTokens: 300, ms: 80, kind: 'row' },
  ]);
  expect(text).toContain('| all | 2/4 (50%) | 15% to 85% | 1 | 250 | 30 |');
  expect(text).toContain('| open | 1/3 (33%) | 6% to 79% | 1 | 200 | 20 |');
  expect(text).toContain('- b: done, state wrong\n- c: failed, state right');
});
