import { kindOfCell } from '../../src/tools/table/columns.ts';
import { distinctNames, MAX_COLUMNS, type Row } from '../../src/tools/table/table.ts';
import { splitTotals } from '../../src/tools/table/totals.ts';
import { type Box, cellText, find, textOf } from './boxes.ts';
import { isGrid, type Line, linesOf } from './lines.ts';
import { type Found, inDrawnOrder, rowOf } from './row.ts';

const isBand = ({ cells }: Line, width: number): boolean => width > 1 && new Set(cells).size === 1 && cells.length > 1;

function isHeaderCell({ element }: Box): boolean {
  return (
    element.role === 'columnheader' || (element.localName === 'th' && !/^row/.test(element.getAttribute('scope') ?? ''))
  );
}

function isHeader({ box, cells }: Line): boolean {
  if (box.parent?.element.localName === 'thead') return true;
  return (
    cells.some((cell) => cell && isHeaderCell(cell)) &&
    cells.every((cell) => !cell || isHeaderCell(cell) || !textOf(cell))
  );
}

const textsOf = ({ cells }: Line): string[] => Array.from(cells, (cell) => (cell ? cellText(cell) : ''));

/** A first row of plain cells is a header if it alone is bold, or has words above columns of figures only. */
function looksLikeHeader([first, ...rest]: Line[]): boolean {
  const [second] = rest;
  if (!first || !second) return false;
  const isBold = ({ cells }: Line): boolean =>
    cells.every(
      (cell) =>
        !cell || !textOf(cell) || find(cell, ({ element }) => Number(getComputedStyle(element).fontWeight) >= 600),
    );
  if (isBold(first) && !isBold(second)) return true;
  const names = textsOf(first);
  const below = rest.slice(0, 10).map(textsOf);
  const figures = names.filter((_, at) => below.every((cells) => kindOfCell(cells[at] ?? '') !== 'text'));
  return (
    names.length > 2 &&
    figures.length > 0 &&
    names.every((name) => kindOfCell(name) === 'text') &&
    figures.every((name) => /\p{L}/u.test(name))
  );
}

function namesOf(header: Line[], width: number): string[] {
  const rows = header.filter((line) => !isBand(line, width));
  return Array.from({ length: width }, (_, at) => {
    // A row of filters under the names adds nothing to them.
    const cells = rows
      .map((line) => line.cells[at])
      .filter(
        (cell) =>
          (cell && !find(cell, ({ element }) => element.matches('input, select'))) || cell === rows[0]?.cells[at],
      );
    const parts = cells.map((cell) => (cell ? cellText(cell).replace(/\s*[▲▼△▽↑↓⇅↕▴▾]+/g, '') : ''));
    return [...new Set(parts.filter(Boolean))].join(' ');
  });
}

function isLayout(grid: Box, lines: Line[]): boolean {
  const nesting = lines.filter(({ box }) => find(box, isGrid));
  return (
    /^(presentation|none)$/.test(grid.element.role ?? '') ||
    (!lines.some(isHeader) && nesting.length >= lines.length / 3)
  );
}

function readBody(body: Line[], names: string[], firstGroup = ''): { rows: Row[]; groups: string[] } {
  const rows: Row[] = [];
  const groups: string[] = [];
  let group = firstGroup;
  for (const line of body) {
    const texts = textsOf(line);
    if (isBand(line, names.length) && line.cells.length > names.length / 2) {
      // After the first row, a band that is no heading holds a row's details or a message.
      const heads = rows.length === 0 || group !== '' || line.cells.some((cell) => cell?.element.localName === 'th');
      if (heads) group = texts[0] ?? '';
    } else if (
      texts.some(Boolean) &&
      texts.join() !== names.join() &&
      !(isHeader(line) && line.box.parent?.element.localName === 'thead')
    ) {
      // A figure that spans columns or rows counts once, while a label holds for all that it spans.
      const cells = names.map((_, at) =>
        line.cells[at] === line.cells[at - 1] || (line.carried.has(at) && isFigure(texts[at] ?? ''))
          ? ''
          : (texts[at] ?? ''),
      );
      rows.push(rowOf(line.box, cells));
      groups.push(group);
    }
  }
  return { rows, groups };
}

/** Money and decimals get added up. Whole numbers in merged cells are mostly years, ranks and identifiers. */
function isFigure(text: string): boolean {
  return kindOfCell(text) === 'number' && !/^\d+$/.test(text);
}

/** Tables and ARIA grids. A table that holds only a header lends it to the next one. */
export function readGrids(boxes: Box[]): Found[] {
  const found: Found[] = [];
  let lent: Line[] = [];
  for (const grid of boxes.filter(isGrid)) {
    const all = linesOf(grid);
    if (all.length === 0 || isLayout(grid, all)) continue;
    const width = Math.min(
      MAX_COLUMNS,
      all.reduce((most, { cells }) => Math.max(most, cells.length), 0),
    );
    const lines = all.filter(({ box }) => box.parent?.element.localName !== 'tfoot');
    const firstData = lines.findIndex((line) => !isHeader(line) && !isBand(line, width));
    let count =
      lines
        .slice(0, firstData < 0 ? undefined : firstData)
        .findLastIndex((line) => isHeader(line) && !isBand(line, width)) + 1;
    const borrowed = count === 0 && [width, width + 1].includes(lent.at(-1)?.cells.length ?? 0) ? lent : [];
    if (count === 0 && borrowed.length === 0 && looksLikeHeader(lines.slice(firstData))) count = firstData + 1;
    const header = [...borrowed, ...lines.slice(0, count)];
    lent = count === lines.length ? header : [];
    if (borrowed.length > 0) found.pop();

    const names = namesOf(header, width);
    const title = header.find((line) => isBand(line, width));
    const name = title && textsOf(title)[0];
    const body = readBody(lines.slice(count), names, name);
    if (new Set(body.groups).size > 1) {
      names.push('Group');
      for (const [at, row] of body.rows.entries()) row.cells.push(body.groups[at] ?? '');
    }
    const { rows, totals } = splitTotals(inDrawnOrder(body.rows, lines.at(-1)?.box));
    if (header.length === 0 && (width < 2 || rows.length === 0)) continue;
    const footer = all.filter(({ box }) => box.parent?.element.localName === 'tfoot');
    totals.push(...readBody(footer, names).rows);

    const kept = [...names.keys()].filter((at) => names[at] || rows.some(({ cells }) => cells[at]));
    const trim = (row: Row): Row => ({ ...row, cells: kept.map((at) => row.cells[at] ?? '') });
    const keys = distinctNames(names).filter((_, at) => kept.includes(at));
    // Sites differ on whether `aria-rowcount` counts the header, so this is the least that it can mean.
    const stated = Number(grid.element.ariaRowCount) - header.length - totals.length;
    found.push({
      box: grid,
      name,
      columns: keys,
      keys,
      shape: `grid ${header.length > 0 ? names.slice(0, width).join('|') : width}`,
      rows: rows.map(trim),
      totals: totals.map(trim),
      stated: stated > 0 ? stated : undefined,
      weight: header.length > 0 ? 1 : rows.length > 1 ? 0.5 : 0.05,
    });
  }
  return found;
}
