import { expect, test } from 'vitest';
import { nativeValue, plainDay, segmentsFor } from '../../src/page/dates.ts';

test.each(['2031-06-18', 'June 18, 2031', '18 June 2031', '06/18/2031', '18.06.2031'])('%s is a plain day', (text) => {
  expect(plainDay(text)).toEqual({ year: 2031, month: 6, day: 18 });
});

test.each(['03/04/2031', '2031', '555-0132', '2031-06-18 14:30', 'Due on June 18, 2031'])('%s is not', (text) => {
  expect(plainDay(text)).toBeUndefined();
});

test('a native picker gets its own format, and text that is no date stays as it is', () => {
  expect(nativeValue('2:30 pm', 'time')).toBe('14:30');
  expect(nativeValue('June 2031', 'month')).toBe('2031-06');
  expect(nativeValue('soon', 'date')).toBe('soon');
});

test("segments are filled in the field's order and clock", () => {
  expect(segmentsFor('2031-06-18', ['day', 'month', 'year'])).toEqual(['18', '06', '2031']);
  expect(segmentsFor('3/4/2031', ['day', 'month', 'year'])).toEqual(['03', '04', '2031']);
  expect(segmentsFor('00:05', ['hour', 'minute', 'period'])).toEqual(['12', '05', 'a']);
  expect(segmentsFor('June 2031', ['day', 'month', 'year'])).toBeUndefined();
});
