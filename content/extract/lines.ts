import { MAX_COLUMNS } from '../../src/tools/table/table.ts';
import type { Box } from './boxes.ts';

/** A table's row with its spans laid out: a cell stands in every place that it covers. */
export interface Line {
  box: Box;
  cells: (Box | undefined)[];
  /** The places that a cell of an earlier row covers. */
  carried: Set<number>;
}

const hasRole = ({ element }: Box, roles: RegExp): boolean => roles.test(element.role ?? '');
const isRow = (box: Box): boolean => box.element.localName === 'tr' || hasRole(box, /^row$/);
const isCell = (box: Box): boolean =>
  /^t[dh]$/.test(box.element.localName) || hasRole(box, /^((grid)?cell|(column|row)header)$/);

export function isGrid(box: Box): boolean {
  return box.element.localName === 'table' || hasRole(box, /^(table|grid|treegrid)$/);
}

function within(box: Box, test: (box: Box) => boolean): Box[] {
  return box.boxes.flatMap((child) => (test(child) ? child : isGrid(child) ? [] : within(child, test)));
}

function spanOf({ element }: Box, name: 'colspan' | 'rowspan'): number {
  const span = Number.parseInt(element.getAttribute(name) ?? element.getAttribute(`aria-${name}`) ?? '', 10);
  // HTML's rowspan of 0 reaches to the end of the section.
  return span === 0 && name === 'rowspan' ? Number.POSITIVE_INFINITY : span > 0 ? span : 1;
}

/** Grids with pinned columns draw each row in pieces, which share an `aria-rowindex`. */
function piecesOf(grid: Box): Box[][] {
  const rows = within(grid, isRow);
  const indexed = rows.every(({ element }) => element.ariaRowIndex && element.localName !== 'tr');
  if (!indexed) return rows.map((row) => [row]);
  const pieces = [...Map.groupBy(rows, ({ element }) => Number(element.ariaRowIndex))].sort(([a], [b]) => a - b);
  // Some grids number their header and their first row alike.
  const places = (boxes: Box[]): (string | null)[] =>
    boxes.flatMap((row) => within(row, isCell)).map(({ element }) => element.ariaColIndex);
  return pieces.flatMap(([, boxes]) =>
    new Set(places(boxes)).size === places(boxes).length ? [boxes] : boxes.map((row) => [row]),
  );
}

export function linesOf(grid: Box): Line[] {
  const lines: Line[] = [];
  let reaching: { cell: Box; at: number; until: number }[] = [];
  for (const pieces of piecesOf(grid)) {
    const [box] = pieces;
    if (!box) continue;
    reaching = box.parent === lines.at(-1)?.box.parent ? reaching.filter(({ until }) => until > lines.length) : [];
    const line: Line = { box, cells: [], carried: new Set(reaching.map(({ at }) => at)) };
    for (const { cell, at } of reaching) line.cells[at] = cell;
    let at = 0;
    for (const cell of pieces.flatMap((piece) => within(piece, isCell))) {
      if (cell.element.ariaColIndex) at = Math.max(0, Number(cell.element.ariaColIndex) - 1);
      while (line.cells[at]) at++;
      const until = lines.length + spanOf(cell, 'rowspan');
      for (const end = Math.min(MAX_COLUMNS, at + spanOf(cell, 'colspan')); at < end; at++) {
        line.cells[at] = cell;
        if (until > lines.length + 1) reaching.push({ cell, at, until });
      }
    }
    if (line.cells.length > 0) lines.push(line);
  }
  return lines;
}
