import { fold, quote, tidy } from '../../page/words.ts';
import { isBlank, parseAmount } from './amount.ts';
import { findColumn, gapsIn, kindOf, kindOfCell, listNames } from './columns.ts';
import { readDates, typedPeriod } from './dates.ts';
import { readNumbers, typedNumber } from './numbers.ts';
import type { Changed } from './operations.ts';
import { namedPeriod } from './period.ts';
import { cellsOf, type Problem, type Table } from './table.ts';

export const OPERATORS = ['=', '!=', '<', '<=', '>', '>=', 'has'] as const;
export type Operator = (typeof OPERATORS)[number];

/** For each row, whether its cell is below (-1), at (0) or above (1) the value, if the two can be compared. */
type Signs = (number | undefined)[];

const ACCEPTED: Record<Operator, Signs> = {
  '=': [0],
  has: [0],
  '!=': [-1, 1, undefined],
  '<': [-1],
  '<=': [-1, 0],
  '>': [1],
  '>=': [0, 1],
};

function compareNumbers(table: Table, column: number, value: string): Signs | Problem {
  const amount = parseAmount(value);
  if (!amount) return { error: `${quote(value)} is not a number.` };
  const numbers = readNumbers(table, column, amount.unit);
  if ('error' in numbers) return numbers;
  if (!numbers.values.some(Boolean)) return { error: `${quote(table.columns[column] ?? '')} holds no numbers.` };
  // Against bare numbers, "5k" must not pass for 5.
  if (
    /^(k|m|bn?|thousand|million|billion)$/i.test(amount.unit.split(' ').at(-1) ?? '') &&
    !cellsOf(table, column).some((cell) => parseAmount(cell)?.unit === amount.unit)
  )
    return { error: `Write ${quote(value)} in figures.` };
  const limit = typedNumber(amount, numbers);
  return numbers.values.map((number) => number?.cmp(limit));
}

function compareDates(table: Table, column: number, value: string, now: Date): Signs | Problem {
  const dates = readDates(table, column, now);
  if ('error' in dates) return dates;
  const period = typedPeriod(value, dates.order, table.locale, now);
  if ('error' in period) return period;
  return dates.values.map((date) => date && (date.start < period.start ? -1 : date.start < period.end ? 0 : 1));
}

/** Without case or accents, but with the symbols that tell "A+" from "A-" and "C#" from "C". */
function plain(text: string): string {
  return tidy(
    text
      .normalize('NFKD')
      .replace(/[\u0300-\u036f]/g, '')
      .replaceAll('’', "'"),
  ).toLowerCase();
}

function matchText(cells: string[], operator: Operator, value: string): Signs {
  if (isBlank(value) && operator !== 'has' && /^\W*$/.test(value)) return cells.map((cell) => (isBlank(cell) ? 0 : 1));
  const match = (form: (text: string) => string): Signs => {
    const wanted = form(value);
    return cells.map((cell) => ((operator === 'has' ? form(cell).includes(wanted) : form(cell) === wanted) ? 0 : 1));
  };
  const strict = match(plain);
  return strict.includes(0) || /[^\p{L}\p{N}]$/u.test(value)
    ? strict
    : match((text) => (/[+#-]$/.test(text) ? text : fold(text)));
}

function compare(table: Table, column: number, operator: Operator, value: string, now: Date): Signs | Problem {
  const kind = kindOf(table, column);
  const typed = kindOfCell(value, table.locale);
  const ranks = /[<>]/.test(operator);
  const period = namedPeriod(value, now);
  if (kind === 'date' && (ranks || typed === 'date' || period)) return compareDates(table, column, value, now);
  // A column of years holds numbers.
  if (kind === 'number' && /^\D+ year$/i.test(value) && period)
    return compareNumbers(table, column, String(new Date(period.start).getUTCFullYear()));
  if (kind === 'number' && typed === 'date')
    return { error: `${quote(table.columns[column] ?? '')} holds numbers, not dates.` };
  if (ranks && kind === 'text' && typed === 'date') return compareDates(table, column, value, now);
  // "007" is a code, and not the same as "7".
  const equates = kind === 'number' && typed === 'number' && operator !== 'has' && !/^0\d/.test(value);
  if (equates || (ranks && (kind === 'number' || typed === 'number'))) return compareNumbers(table, column, value);
  const cells = cellsOf(table, column);
  if (!ranks) return matchText(cells, operator, value);
  const collator = new Intl.Collator(table.locale, { numeric: true, sensitivity: 'base' });
  return cells.map((cell) => (isBlank(cell) ? undefined : Math.sign(collator.compare(cell, value))));
}

export function filter(
  table: Table,
  name: string,
  operator: Operator,
  value: string,
  now = new Date(),
): Changed | Problem {
  const column = findColumn(table, name);
  if (typeof column !== 'number') return column;
  if (table.rows.length === 0) return { table, notes: [] };
  const signs = compare(table, column, operator, tidy(value), now);
  if ('error' in signs) return signs;
  const rows = table.rows.filter((_, row) => ACCEPTED[operator].includes(signs[row]));
  const notes = gapsIn(table, column, signs);
  if (rows.length === 0)
    notes.push(`No row matches. The column holds ${listNames([...new Set(cellsOf(table, column))], 5)}.`);
  return { table: { ...table, rows, totals: undefined }, notes };
}
