import { clip, fold, quote, termsOf } from '../../page/words.ts';
import { isBlank, parseAmount } from './amount.ts';
import { parseDate } from './period.ts';
import { cellsOf, counted, type Problem, type Table } from './table.ts';

export type Kind = 'number' | 'date' | 'text';

const SAMPLE = 200;

export function listNames(names: string[], most: number): string {
  const shown = names.slice(0, most).map((name) => quote(clip(name, 30)));
  return shown.join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

/** By the strictest test that any column passes. Two that pass it are an error, since a guess gives a wrong number. */
export function findColumn({ columns }: Table, wanted: string): number | Problem {
  const terms = termsOf(wanted);
  const within = (some: string[], all: string[]): boolean =>
    some.length > 0 && some.every((term) => all.includes(term));
  const squeezed = (name: string): string => fold(name).replaceAll(' ', '');
  const tests = [
    (name: string) => name === wanted,
    (name: string) => squeezed(name) === squeezed(wanted),
    (name: string) => within(terms, termsOf(name)) && within(termsOf(name), terms),
    (name: string) => within(terms, termsOf(name)),
    (name: string) => within(termsOf(name), terms),
    (name: string) => wanted.length > 2 && squeezed(name).startsWith(squeezed(wanted)),
  ];
  for (const test of tests) {
    const [found, ...others] = columns.filter(test);
    if (found === undefined) continue;
    if (others.length === 0) return columns.indexOf(found);
    return { error: `${quote(wanted)} fits several columns: ${listNames([found, ...others], 6)}.` };
  }
  return { error: `There is no column ${quote(wanted)}. The columns are ${listNames(columns, 20)}.` };
}

export function kindOfCell(cell: string, locale?: string): Kind {
  const { day, month } = parseDate(cell, locale, new Date());
  if (day || month) return 'date';
  return parseAmount(cell) ? 'number' : 'text';
}

/** What at least half of a column's filled cells are. */
export function kindOf(table: Table, column: number): Kind {
  const filled = cellsOf(table, column).filter((cell) => !isBlank(cell));
  const stride = Math.ceil(filled.length / SAMPLE);
  const kinds = filled.filter((_, index) => index % stride === 0).map((cell) => kindOfCell(cell, table.locale));
  const prevails = (kind: Kind): boolean => 2 * kinds.filter((other) => other === kind).length >= (kinds.length || 1);
  return (['date', 'number'] as const).find(prevails) ?? 'text';
}

/** Says how many of a column's cells gave no value, so that no result passes for more than it is. */
export function gapsIn(table: Table, column: number, values: unknown[]): string[] {
  const missed = cellsOf(table, column).filter((_, row) => values[row] === undefined);
  const unread = missed.filter((cell) => !isBlank(cell));
  const empty = missed.length - unread.length;
  const example = quote(clip(unread[0] ?? '', 30));
  return [
    ...(unread.length > 0 ? [`${counted(unread.length, 'cell')} could not be read, such as ${example}.`] : []),
    ...(empty > 0 ? [`${counted(empty, 'cell')} had no value.`] : []),
  ];
}
