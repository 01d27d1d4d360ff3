import { quote } from '../../page/words.ts';
import { namedPeriod, type Order, type Period, parseDate, type Readings } from './period.ts';
import { cellsOf, type Problem, type Table } from './table.ts';

export interface Dates {
  /** One for each row, undefined where its cell is not a date. */
  values: (Period | undefined)[];
  order?: Order;
}

const isAmbiguous = ({ day, month }: Readings): boolean => !!day && !!month && day.start !== month.start;

function orderIn(locale: string | undefined): Order | undefined {
  // English is written both ways, so it takes a region to tell.
  if (!locale || locale === 'en') return undefined;
  const [first] = new Intl.DateTimeFormat(locale).formatToParts(0).filter(({ type }) => type !== 'literal');
  return first?.type === 'day' || first?.type === 'month' ? first.type : undefined;
}

function orderOf(table: Table, column: number, dates: Readings[]): Order | undefined {
  const dayFirst = dates.some(({ day, month }) => day && !month);
  const monthFirst = dates.some(({ day, month }) => month && !day);
  if (dayFirst && monthFirst) return undefined;
  if (dayFirst || /dd?\W?mm/i.test(table.columns[column] ?? '')) return monthFirst ? 'month' : 'day';
  return monthFirst || /mm\W?dd/i.test(table.columns[column] ?? '') ? 'month' : orderIn(table.locale);
}

export function readDates(table: Table, column: number, now: Date): Dates | Problem {
  const cells = cellsOf(table, column);
  const dates = cells.map((cell) => parseDate(cell, table.locale, now));
  const order = orderOf(table, column, dates);
  const unclear = order ? -1 : dates.findIndex(isAmbiguous);
  if (unclear < 0) return { values: dates.map((date) => date[order ?? 'day'] ?? date.day ?? date.month), order };
  const cell = `${quote(cells[unclear] ?? '')} in row ${unclear + 1} of ${quote(table.columns[column] ?? '')}`;
  return { error: `${cell} may have the day or the month first, and the table does not show which.` };
}

/** A date or period from the goal. Figures are read in the column's order. */
export function typedPeriod(
  value: string,
  order: Order | undefined,
  locale: string | undefined,
  now: Date,
): Period | Problem {
  const date = parseDate(value, locale, now);
  if (!order && isAmbiguous(date))
    return { error: `${quote(value)} may have the day or the month first. Write it as YYYY-MM-DD.` };
  const period = namedPeriod(value, now) ?? date[order ?? 'day'] ?? date.day ?? date.month;
  return (
    period ?? { error: `${quote(value)} is not a date. Write one like "2026-03-31", "March 2026" or "last year".` }
  );
}
