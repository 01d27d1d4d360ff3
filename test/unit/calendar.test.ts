import { expect, test } from 'vitest';
import { monthsIn } from '../../src/page/calendar.ts';
import { toSnapshot } from '../../src/page/snapshot.ts';

const days = (from: number, to: number): string[] =>
  Array.from({ length: to - from + 1 }, (_, index) => `${from + index}`);

function months(names: string[]): ReturnType<typeof monthsIn> {
  const children = names.map((name, index) => ({ id: `d:${index}`, role: 'button', name, flags: [] }));
  const root = { id: 'd:root', role: 'document', name: '', flags: [], children };
  return monthsIn(toSnapshot({ url: '', title: '', cut: false, root }), () => true);
}

test("a month is read without its neighbours' days, in another language, with unnamed arrows", () => {
  const [month, ...others] = months(['◂', 'Juni 2031', '▸', ...days(26, 31), ...days(1, 30), ...days(1, 6)]);
  expect(month).toMatchObject({ number: 2031 * 12 + 5, previous: { name: '◂' }, next: { name: '▸' } });
  expect(month?.days.map(({ name }) => name)).toEqual(days(1, 30));
  expect(others).toEqual([]);
});

test('page numbers are not a calendar', () => {
  expect(months(['Previous', ...days(1, 31), 'Next'])).toEqual([]);
});
