import Papa from 'papaparse';
import { parseAmount } from './amount.ts';
import { kindOfCell } from './columns.ts';
import { distinctNames, MAX_COLUMNS, MAX_ROWS, type Problem, type Table } from './table.ts';
import { splitTotals } from './totals.ts';

export const MAX_CSV_BYTES = 10_000_000;

const SEPARATORS = [',', ';', '\t', '|'];
/** A spreadsheet runs a cell that starts so. A signed number can't be a formula, and stays as it is. */
const FORMULA = /^(?![-+]\p{Sc}?\d[\d.,' \u00a0\u202f]*[%\p{Sc}]?$)'*(\s*[=+\-@＝＋－＠]|[\t\r])/u;

/** The byte order mark makes Excel read UTF-8. Rows' links go in a last column. */
export function toCsv({ columns, rows }: Table): string {
  const linked = rows.some(({ link }) => link);
  const header = linked ? distinctNames([...columns, 'Link']) : columns;
  const lines = rows.map(({ cells, link = '' }) => (linked ? [...cells, link] : cells));
  // Quoted throughout, so that a spreadsheet that splits at semicolons finds no formula inside a cell.
  return `\ufeff${Papa.unparse([header, ...lines], { quotes: true, escapeFormulae: FORMULA })}\r\n`;
}

const filled = (cells: string[]): number => cells.filter((cell) => cell.trim()).length;

function commonest(counts: number[]): number {
  const often = (count: number): number => counts.filter((other) => other === count).length;
  return counts.toSorted((a, b) => often(b) - often(a) || b - a)[0] ?? 0;
}

/** Papa Parse's own guess is thrown by a title line and by decimal commas. */
function separatorOf(text: string): string {
  const scores = SEPARATORS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, preview: 50, skipEmptyLines: 'greedy' });
    const width = commonest(data.map(({ length }) => length));
    const even = data.filter(({ length }) => length === width).length;
    // In a single column of "1,50", the header shows that the comma separates nothing.
    const splitsNumbers = data[0]?.length === 1 && data.slice(1).every((cells) => parseAmount(cells.join(delimiter)));
    return width < 2 || splitsNumbers ? 0 : (even + (delimiter === ',' ? 0 : 0.5)) / (1 + errors.length);
  });
  const best = Math.max(...scores);
  return best > 0 ? (SEPARATORS[scores.indexOf(best)] ?? ',') : separatorOfOneColumn(text);
}

function separatorOfOneColumn(text: string): string {
  const [first = ''] = text.split(/[\r\n]/, 1);
  return SEPARATORS.find((separator) => first.replace(/"[^"]*"/g, '').includes(separator)) ?? Papa.UNIT_SEP;
}

function decode(bytes: Uint8Array): string | undefined {
  const encoding = { 255: 'utf-16le', 254: 'utf-16be' }[bytes[0] ?? 0] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export function readCsv(bytes: Uint8Array, name = 'The file'): Table | Problem {
  if (bytes.length > MAX_CSV_BYTES) return { error: `${name} is larger than ${MAX_CSV_BYTES / 1e6} MB.` };
  const decoded = decode(bytes);
  if (decoded === undefined || decoded.includes('\0'))
    return { error: `${name} is not text in UTF-8. Save it again as "CSV UTF-8".` };
  const [hint = '', declared] = decoded.match(/^"?sep=(.)"?[\r\n]+/i) ?? [];
  const text = decoded
    .slice(hint.length)
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*\n|\n```\s*$/g, '');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: declared ?? separatorOf(text), newline: '\n' });
  if (errors[0]) return { error: `${name} has a stray quotation mark in row ${(errors[0].row ?? 0) + 1}.` };

  const unescaped = (cell: string): string => (cell[0] === "'" && FORMULA.test(cell.slice(1)) ? cell.slice(1) : cell);
  const lines = data
    .map((cells, index) => ({ cells: cells.map((cell) => unescaped(cell).trim()), number: index + 1 }))
    .filter(({ cells }) => filled(cells) > 0);
  const start = headerIndex(lines.slice(0, 50).map(({ cells }) => cells));
  const [header, ...below] = lines.slice(start);
  // A line of units under the header is no record.
  const body =
    /^(\p{Sc}|%|\(\D+\)|\[\D+\])+$/u.test(below[0]?.cells.join('') ?? '') && below[0]?.cells[0] === ''
      ? below.slice(1)
      : below;
  if (!header) return { error: `${name} is empty.` };
  if (body.length > MAX_ROWS || header.cells.length > MAX_COLUMNS)
    return { error: `${name} has more than ${MAX_ROWS} rows or ${MAX_COLUMNS} columns.` };
  const long = body.find(({ cells }) => filled(cells.slice(header.cells.length)) > 0);
  if (long)
    return {
      error: `Row ${long.number} of ${name} has more cells than the header. Quote cells that hold the separator.`,
    };

  const isData = header.cells.some(
    (cell) =>
      /^\S+@\S+\.\w+$/.test(cell) ||
      (!/^(19|20)\d\d$/.test(cell) && /^\P{L}+$/u.test(cell) && kindOfCell(cell) !== 'text'),
  );
  const records = isData ? [header, ...body] : body;
  const kept = [...header.cells.keys()].filter((at) => header.cells[at] || body.some(({ cells }) => cells[at]));
  return {
    name,
    columns: distinctNames(kept.map((at) => (isData ? '' : (header.cells[at] ?? '')))),
    ...splitTotals(records.map(({ cells }) => ({ cells: kept.map((at) => cells[at] ?? '') }))),
  };
}

/** Passes over titles, which fill one cell, or far fewer than the lines below them. */
function headerIndex(lines: string[][]): number {
  const widest = Math.max(...lines.map(filled));
  const usual = commonest(lines.map(({ length }) => length));
  const isHeader = (cells: string[]): boolean => filled(cells) > widest / 2 && cells.length >= Math.min(usual, widest);
  return Math.max(0, lines.findIndex(isHeader));
}
