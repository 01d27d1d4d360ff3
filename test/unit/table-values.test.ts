import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeTable } from '../../src/tools/table/describe.ts';
import { filter, type Operator } from '../../src/tools/table/filter.ts';
import { aggregate, count, extreme, sort } from '../../src/tools/table/operations.ts';
import { countTokens } from '../support/pages.ts';
import { columnOf, ok, tableOf } from '../support/tables.ts';

const NOW = new Date(2027, 0, 15);
const LOCALES = 'en-US en-GB en-IN de de-CH fr es it pt-BR nl sv pl ru tr el ar-EG fa hi ja zh ko'.split(' ');
const sum = (cells: string[], locale?: string) => aggregate(columnOf(cells, locale), 'sum', 'Value');
const kept = (cells: string[], operator: Operator, value: string, locale?: string) =>
  ok(filter(columnOf(cells, locale), 'value', operator, value, NOW)).table.rows.map((row) => row.cells[0]);

test.each([
  [['0.1', '0.2'], '0.3'],
  [['1.234,56 €', '1.000 EUR'], '2234.56 EUR'],
  [['1 234,5', '−4'], '1230.5'],
  [["CHF 1'234.–", 'CHF 0.50'], '1234.50 CHF'],
  [['$1,000', '($250)', '-$50', '100'], '800 $'],
  [['12,34,567', '3'], '1234570'],
  [['١٢٣٫٥', '٢'], '125.5'],
  [['5%', '2.5 %'], '7.5 %'],
  [['1 item', '3 items'], '4 item'],
  [['9007199254740993', '1'], '9007199254740994'],
])('%j adds up to %s', (cells, value) => expect(sum(cells)).toMatchObject({ value }));

test('numbers are read as Intl writes them in each locale', () => {
  const style = fc.constantFrom(
    {},
    { style: 'currency', currency: 'EUR' },
    { style: 'currency', currency: 'USD', currencySign: 'accounting' },
  );
  const cents = fc.array(fc.integer({ min: -1e9, max: 1e9 }), { minLength: 1, maxLength: 4 });
  const property = fc.property(fc.constantFrom(...LOCALES), style, cents, (locale, options, amounts) => {
    const cells = amounts.map((amount) => (amount / 100).toLocaleString(locale, options as object));
    expect(Number.parseFloat(ok(sum(cells, locale)).value) + 0).toBe(amounts.reduce((a, b) => a + b) / 100);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test('dates are read as Intl writes them in each locale', () => {
  const styles = fc.constantFrom('short' as const, 'medium' as const, 'long' as const, 'full' as const);
  const locales = fc.constantFrom(...LOCALES.filter((locale) => locale !== 'fa'));
  const property = fc.property(locales, styles, fc.nat(9000), (locale, dateStyle, days) => {
    fc.pre(dateStyle !== 'full' || !/ja|zh|ko/.test(locale));
    const date = new Date(Date.UTC(2013, 0, 1 + days));
    const cell = date.toLocaleDateString(locale, { dateStyle, timeZone: 'UTC' });
    expect(kept([cell], '=', date.toISOString().slice(0, 10), locale)).toEqual([cell]);
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a number that reads two ways is settled by its column, then the language, and is otherwise an error', () => {
  expect(sum(['1.234', '0,5'], 'en')).toMatchObject({ value: '1234.5' });
  expect(sum(['1.234'], 'de')).toMatchObject({ value: '1234' });
  expect(sum(['1.234'])).toEqual({ error: expect.stringContaining('may mean 1.234 or 1234') });
});

test('a date that reads two ways is settled by its column, then the region, and is otherwise an error', () => {
  expect(kept(['03/04/2026', '25/12/2026'], '=', 'April 2026', 'en-US')).toEqual(['03/04/2026']);
  expect(kept(['03/04/2026'], '=', 'March 2026', 'en-US')).toEqual(['03/04/2026']);
  expect(sort(columnOf(['03/04/2026'], 'en'), 'Value', 'up')).toEqual({
    error: expect.stringContaining('day or the month'),
  });
});

test('mixed currencies and units are not added up', () => {
  const error = { error: expect.stringContaining('mixes') };
  for (const cells of [
    ['$5', '€5'],
    ['2 kg', '300 g'],
    ['900', '1.2k'],
  ])
    expect(sum(cells)).toEqual(error);
  expect(
    aggregate(
      tableOf(
        ['Amount', 'Currency'],
        [
          ['5', 'EUR'],
          ['5', 'USD'],
        ],
      ),
      'sum',
      'Amount',
    ),
  ).toEqual(error);
});

test('cells that give no number are counted', () => {
  expect(ok(aggregate(columnOf(['1', '2', '', 'on request']), 'average', 'Value')).text).toBe(
    'The average of "Value" over 2 rows is "1.5". 1 cell could not be read, such as "on request". 1 cell had no value.',
  );
});

test('a period holds all its days', () => {
  const days = ['2025-12-31', '1 Jan 2026', '31. März 2026 23:59', 'Jan 2, 2027'];
  expect(kept(days, '=', 'last year')).toEqual(days.slice(1, 3));
  expect(kept(days, '>', '2026')).toEqual(days.slice(3));
  expect(kept(days, '<=', 'March 2026')).toEqual(days.slice(0, 3));
  expect(kept(days, 'has', 'Q1 2026')).toEqual(days.slice(1, 3));
  expect(kept(['2026', '2027'], '=', 'last year')).toEqual(['2026']);
});

test('filters compare numbers by value and text without case', () => {
  expect(kept(['999,00 €', '1.500,00 €'], '>', '1,000')).toEqual(['1.500,00 €']);
  expect(kept(['Paid', 'Unpaid', 'PAID'], '=', 'paid')).toEqual(['Paid', 'PAID']);
  expect(kept(['A+', 'A-', 'A'], '!=', 'a')).toEqual(['A+', 'A-']);
  expect(kept(['Zürich', 'Bern'], 'has', 'zur')).toEqual(['Zürich']);
  expect(filter(columnOf(['10', '9000']), 'Value', '>', '5k')).toHaveProperty('error');
});

test('sorting puts rows without a value last, and the least names every tie', () => {
  const table = columnOf(['$10', '', '$9', '$9.00']);
  expect(ok(sort(table, 'Value', 'down')).table.rows.map(({ cells }) => cells[0])).toEqual(['$10', '$9', '$9.00', '']);
  expect(ok(extreme(table, 'least', 'Value')).rows).toHaveLength(2);
});

test('a column is found by part of its name, unless that fits two', () => {
  const table = tableOf(['Unit price', 'Total price', 'Quantity (pcs)'], [['1', '2', '3']]);
  expect(aggregate(table, 'sum', 'quantity')).toMatchObject({ value: '3' });
  expect(aggregate(table, 'sum', 'price')).toEqual({ error: expect.stringContaining('several') });
  expect(aggregate(table, 'sum', 'weight')).toEqual({ error: expect.stringContaining('"Unit price", "Total price"') });
});

test('a result from part of a table says so', () => {
  expect(count({ ...columnOf(['a']), incomplete: 'page 2 failed' }).text).toBe(
    '1 row. Rows may be missing: page 2 failed.',
  );
});

test('a description stays short whatever the size of the table', () => {
  const columns = Array.from({ length: 100 }, (_, at) => `A long name of column ${at}`);
  expect(countTokens(describeTable(tableOf(columns, Array(10_000).fill(columns))))).toBeLessThan(120);
});
