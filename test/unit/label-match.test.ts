import { expect, test } from 'vitest';
import { fitnessFor } from '../../src/agent/actor/fitness.ts';
import { labelMatcher } from '../../src/agent/actor/label-match.ts';
import type { Entry, Flag } from '../../src/page/snapshot.ts';

const entry = (role: string, name: string, flags: Flag[] = []): Entry => ({
  id: 'd:1',
  role,
  name,
  flags,
  index: 0,
  end: 1,
});

test('a label matches best as it stands, then without a remark, then as the start of a name', () => {
  const scores = ['Email', 'Email (optional)', 'Email settings', 'Forward email'].map((name) =>
    labelMatcher('email')(entry('button', name)),
  );
  expect(scores).toEqual([1, 0.9, expect.closeTo(0.75, 1), 0.5]);
});

test('a number is not matched by a longer one', () => {
  expect(labelMatcher('Invoice 101')(entry('link', 'Invoice 1014'))).toBeLessThan(0.5);
});

test('a button that sends a form is never tried as a field, a list or an upload', () => {
  const send = entry('button', 'Send', ['submits']);
  expect((['type', 'select', 'upload', 'click'] as const).map((use) => fitnessFor(use, send))).toEqual([0, 0, 0, 1]);
});
