import { fold } from '../../page/words.ts';
import { findColumn } from '../../tools/table/columns.ts';
import type { Problem, Row, Table } from '../../tools/table/table.ts';
import { type Step, targetOf } from '../step.ts';

const SLOT = /\{([^{}]+)\}/g;

/** Puts a row's cells in the place of each `{Column}`, and its link in that of `{Link}`. */
export function fillSlots(steps: Step[], table: Table, row: Row): Step[] | Problem {
  let problem: Problem | undefined;
  const cell = (_: string, name: string): string => {
    const isLink = /^(link|url)$/i.test(name) && !table.columns.some((column) => fold(column) === fold(name));
    const column = isLink ? undefined : findColumn(table, name);
    if (typeof column === 'object') problem = column;
    return (typeof column === 'number' ? row.cells[column] : row.link) ?? '';
  };
  const filled = JSON.parse(JSON.stringify(steps), (_, value) =>
    typeof value === 'string' ? value.replace(SLOT, cell) : value,
  );
  return problem ?? filled;
}

/** Makes the words by which a row is found on its page: a cell that no other row has, else all its cells. */
export function keyMaker(whole: Table): (row: Row) => string {
  const counts = new Map<string, number>();
  for (const { cells } of whole.rows)
    for (const cell of new Set(cells.map(fold))) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  const isOwn = (cell: string): boolean => cell !== '' && cell.length < 200 && counts.get(fold(cell)) === 1;
  // A bare number may be the row's position, which changes as rows go.
  return ({ cells }) =>
    cells.find((cell) => isOwn(cell) && /\p{L}/u.test(cell)) ?? cells.find(isOwn) ?? cells.join(' ');
}

/** The first step is in the row, unless it names its own place. Those after it may be in a dialog or on another page. */
export function inRow(templates: Step[], [first, ...rest]: Step[], key: string): Step[] {
  const template = templates[0] && targetOf(templates[0]);
  const target = first && targetOf(first);
  if (!first || !template || !target || target.near || template.name.includes('{'))
    return first ? [first, ...rest] : [];
  return [{ ...first, target: { ...target, near: key } } as Step, ...rest];
}
