import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCsv, toCsv } from '../../src/tools/table/csv.ts';
import { columnOf, ok, tableOf } from '../support/tables.ts';

const read = (text: string) => readCsv(new TextEncoder().encode(text));
const gridOf = (text: string) => {
  const { columns, rows } = ok(read(text));
  return [columns, ...rows.map(({ cells }) => cells)];
};

test('a saved table reads back the same', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab1,;"\'\n\t=+-@| é漢') }).map((text) => text.trim());
  const tables = fc.integer({ min: 1, max: 4 }).chain((width) => {
    const row = fc.array(cell, { minLength: width, maxLength: width }).filter((cells) => cells.some(Boolean));
    return fc.array(row).map((rows) => [['A', 'B', 'C', 'D'].slice(0, width), ...rows]);
  });
  const property = fc.property(tables, ([columns = [], ...rows]) => {
    expect(gridOf(toCsv(tableOf(columns, rows)))).toEqual([columns, ...rows]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('formulas are saved as text, and negative numbers as they are', () => {
  expect(toCsv(columnOf(['=1+1', '@A1', '-2+3', '+SUM(A1)', '-2.5']))).toBe(
    `\ufeff"Value"\r\n"'=1+1"\r\n"'@A1"\r\n"'-2+3"\r\n"'+SUM(A1)"\r\n"-2.5"\r\n`,
  );
});

test.each([
  ['semicolons', 'Name;Sum\r\nAda;1,50\r\nBo;2,25\r\n'],
  ['tabs', 'Name\tSum\nAda\t1,50\nBo\t2,25'],
  ['a title and empty rows', 'Payments, March\n\nName;Sum\n;\nAda;1,50\n\nBo;2,25\n;\n'],
  ['a padded title and an empty column', ';Payments;\n;Name;Sum\n;Ada;1,50\n;Bo;2,25\n'],
  ['a separator line', 'sep=|\nName|Sum\nAda|1,50\nBo|2,25'],
  ['a total', 'Name;Sum\nAda;1,50\nBo;2,25\nTotal;3,75'],
])('a file with %s is read', (_, text) => {
  expect(gridOf(text)).toEqual([
    ['Name', 'Sum'],
    ['Ada', '1,50'],
    ['Bo', '2,25'],
  ]);
});

test('a file without a header keeps its first row', () => {
  expect(gridOf('ada@example.com\nbo@example.com')).toEqual([['Column 1'], ['ada@example.com'], ['bo@example.com']]);
});

test('a file that would be misread is refused with the reason', () => {
  expect(read('Name,Sum\nAda,1\nBo,2,25\nCy,3')).toEqual({ error: expect.stringContaining('Row 3') });
  expect(read('Name,Sum\n"Ada,1\nBo,2')).toEqual({ error: expect.stringContaining('quotation mark') });
  expect(readCsv(Uint8Array.of(0x4d, 0xfc, 0x6c))).toEqual({ error: expect.stringContaining('UTF-8') });
  expect(read('\n')).toEqual({ error: 'The file is empty.' });
});
