import Big from 'big.js';
import { quote } from '../../page/words.ts';
import { type Amount, isAmbiguous, type Mark, parseAmount } from './amount.ts';
import { cellsOf, type Problem, type Table } from './table.ts';

export interface Numbers {
  /** One for each row, undefined where its cell is not a number. */
  values: (Big | undefined)[];
  unit: string;
  mark?: Mark;
  /** The most decimal places that any cell has. */
  places: number;
}

const UNIT_COLUMN = /^(currency( code)?|ccy|curr?\.?|units?|uom|währung|einheit|devise|moneda|moeda|valuta|валюта)$/i;

/** The decimal marks that some of the amounts can't do without. */
function marksOf(amounts: (Amount | undefined)[]): Mark[] {
  const needs = (mark: Mark, other: Mark): boolean =>
    amounts.some((amount) => amount?.readings[mark] && !amount.readings[other]);
  return [...(needs('.', ',') ? ['.' as const] : []), ...(needs(',', '.') ? [',' as const] : [])];
}

function markOf(table: Table, amounts: (Amount | undefined)[]): Mark | undefined {
  const own = marksOf(amounts);
  if (own.length > 0) return own.length === 1 ? own[0] : undefined;
  if (!amounts.some((amount) => amount && isAmbiguous(amount))) return undefined;
  // Many sites declare English whatever they write, so the table's other columns come before its language.
  const nearby = marksOf(table.rows.slice(0, 200).flatMap(({ cells }) => cells.map(parseAmount)));
  const decimal = table.locale && new Intl.NumberFormat(table.locale).format(0.5);
  const declared = decimal ? (decimal.includes(',') ? ',' : '.') : undefined;
  if (nearby.length === 1 && !(nearby[0] === '.' && declared === ',')) return nearby[0];
  if (nearby.length === 1) return undefined;
  return declared ?? (amounts.some((amount) => /^(\$|USD|GBP|INR|¥)$/.test(amount?.unit ?? '')) ? '.' : undefined);
}

function unitsOf(table: Table, amounts: (Amount | undefined)[]): string[] {
  const present = amounts.filter((amount) => amount !== undefined);
  // Ledgers print the currency on some lines only, but 900 beside 1.2k is another unit. Zero is zero in any.
  const isMoney = present.some((amount) => amount.isMoney);
  const telling = present.filter(({ unit, readings }) => unit || (!isMoney && Number(readings['.'] ?? 1) !== 0));
  const units = [...new Set(telling.map(({ unit }) => unit))];
  return units.some(Boolean) ? units : statedUnits(table, amounts);
}

function statedUnits(table: Table, amounts: (Amount | undefined)[]): string[] {
  const column = table.columns.findIndex((name) => UNIT_COLUMN.test(name));
  const units = cellsOf(table, column).filter((cell, row) => cell && amounts[row] && !parseAmount(cell));
  return [...new Set(units.map((unit) => unit.toUpperCase()))];
}

/** A column's numbers. Given `only`, a unit, it may mix units, and the cells in others have no value. */
export function readNumbers(table: Table, column: number, only?: string): Numbers | Problem {
  const name = quote(table.columns[column] ?? '');
  const cells = cellsOf(table, column);
  const amounts = cells.map(parseAmount);
  const mark = markOf(table, amounts);
  const unclear = mark ? -1 : amounts.findIndex((amount) => amount && isAmbiguous(amount));
  if (unclear >= 0) {
    const { readings = {} } = amounts[unclear] ?? {};
    const cell = `${quote(cells[unclear] ?? '')} in row ${unclear + 1} of ${name}`;
    return { error: `${cell} may mean ${readings['.']} or ${readings[',']}, and the table does not show which.` };
  }
  const units = unitsOf(table, amounts);
  if (units.length > 1 && !only) {
    const listed = units.slice(0, 4).map((unit) => (unit ? quote(unit) : 'none'));
    return { error: `${name} mixes currencies or units (${listed.join(', ')}). Filter the rows to one of them first.` };
  }
  if (only && units.some(Boolean) && !units.includes(only))
    return { error: `${name} is in ${quote(units.slice(0, 4).join(', '))}, not in ${quote(only)}.` };
  const stated = table.columns.findIndex((other) => UNIT_COLUMN.test(other));
  const decimals = amounts.map((amount, row) => {
    const unit = amount?.unit || table.rows[row]?.cells[stated]?.toUpperCase();
    if (!amount || (units.length > 1 && unit !== only)) return undefined;
    return amount.readings[mark ?? '.'] ?? amount.readings['.'] ?? amount.readings[','];
  });
  return {
    values: decimals.map((decimal) => (decimal === undefined ? undefined : new Big(decimal))),
    unit: only || (units[0] ?? ''),
    mark,
    places: decimals.reduce((most, decimal) => Math.max(most, decimal?.match(/\.(\d+)/)?.[1]?.length ?? 0), 0),
  };
}

/** A number from the goal, which may be in English or copied from the page. "1,500" is rarely one and a half. */
export function typedNumber({ readings }: Amount, { mark = '.', places }: Numbers): Big {
  const [point, comma] = [readings['.'], readings[',']];
  if (point === undefined || comma === undefined) return new Big(point ?? comma ?? 0);
  const hasPoint = point.includes('.');
  return new Big(mark === ',' && (hasPoint || places >= 3) ? comma : point);
}
