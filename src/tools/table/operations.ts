import Big from 'big.js';
import { quote } from '../../page/words.ts';
import { isBlank } from './amount.ts';
import { findColumn, gapsIn, kindOf } from './columns.ts';
import { readDates } from './dates.ts';
import { describeRow } from './describe.ts';
import { readNumbers } from './numbers.ts';
import { cellsOf, counted, type Problem, type Row, type Table } from './table.ts';

export interface Changed {
  table: Table;
  /** Sentences about cells that could not take part. */
  notes: string[];
}

export interface Result {
  /** The bare answer: a plain decimal with its unit, or a cell as the page wrote it. */
  value: string;
  /** The answer for the planner, with all that limits it. */
  text: string;
  /** For `least` and `greatest`, every row that ties. */
  rows?: Row[];
}

const SHOWN_TIES = 3;

function result(table: Table, value: string, sentences: string[]): Result {
  const warning = table.incomplete ? [`Rows may be missing: ${table.incomplete}.`] : [];
  return { value, text: [...sentences, ...warning].join(' ') };
}

export function count(table: Table): Result {
  return result(table, String(table.rows.length), [`${counted(table.rows.length, 'row')}.`]);
}

export function aggregate(table: Table, how: 'sum' | 'average', name: string): Result | Problem {
  const column = findColumn(table, name);
  if (typeof column !== 'number') return column;
  const title = quote(table.columns[column] ?? '');
  const numbers = readNumbers(table, column);
  if ('error' in numbers) return numbers;
  const values = numbers.values.filter((value) => value !== undefined);
  if (values.length === 0 && (how === 'average' || table.rows.length > 0))
    return { error: `${title} holds no numbers.` };
  const sum = values.reduce((total, value) => total.plus(value), new Big(0));
  const exact = how === 'sum' ? sum : sum.div(values.length).round(Math.max(4, numbers.places + 2));
  const figures = exact.round(numbers.places).eq(exact) ? exact.toFixed(numbers.places) : exact.toFixed();
  const value = `${figures} ${numbers.unit}`.trim();
  const sentence = `The ${how} of ${title} over ${counted(values.length, 'row')} is ${quote(value)}.`;
  return result(table, value, [sentence, ...gapsIn(table, column, numbers.values)]);
}

/** A value for each row by which it can be ranked. */
function ranksOf(table: Table, column: number, now: Date): (Big | undefined)[] | Problem {
  const read = kindOf(table, column) === 'date' ? readDates(table, column, now) : readNumbers(table, column);
  return 'error' in read
    ? read
    : read.values.map((value) => (value && 'start' in value ? new Big(value.start) : value));
}

/** Rows without a value go last either way, and equal rows keep their order. */
export function sort(table: Table, name: string, direction: 'up' | 'down', now = new Date()): Changed | Problem {
  const column = findColumn(table, name);
  if (typeof column !== 'number') return column;
  const by = <Value>(values: (Value | undefined)[], compare: (a: Value, b: Value) => number): Changed => {
    const pairs = table.rows.map((row, index) => ({ row, value: values[index] }));
    pairs.sort(({ value: a }, { value: b }) => {
      if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
      return direction === 'up' ? compare(a, b) : compare(b, a);
    });
    return { table: { ...table, rows: pairs.map(({ row }) => row) }, notes: gapsIn(table, column, values) };
  };
  if (kindOf(table, column) === 'text') {
    const cells = cellsOf(table, column).map((cell) => (isBlank(cell) ? undefined : cell));
    return by(cells, new Intl.Collator(table.locale, { numeric: true }).compare);
  }
  const ranks = ranksOf(table, column, now);
  return 'error' in ranks ? ranks : by(ranks, (a, b) => a.cmp(b));
}

export function extreme(table: Table, how: 'least' | 'greatest', name: string, now = new Date()): Result | Problem {
  const column = findColumn(table, name);
  if (typeof column !== 'number') return column;
  const title = quote(table.columns[column] ?? '');
  const ranks = ranksOf(table, column, now);
  if ('error' in ranks) return ranks;
  const values = ranks.filter((rank) => rank !== undefined);
  if (values.length === 0) return { error: `${title} holds no numbers or dates.` };
  const best = values.reduce((a, b) => (b.cmp(a) === (how === 'least' ? -1 : 1) ? b : a));
  const rows = table.rows.filter((_, row) => ranks[row]?.eq(best));
  const value = rows[0]?.cells[column] ?? '';
  const shown = rows.slice(0, SHOWN_TIES).map(describeRow).join('; ') + (rows.length > SHOWN_TIES ? '; …' : '');
  const sentence = `The ${how} ${title} is ${quote(value)}, in ${counted(rows.length, 'row')}: ${shown}.`;
  return { ...result(table, value, [sentence, ...gapsIn(table, column, ranks)]), rows };
}
