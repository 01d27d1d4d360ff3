import type { Row } from './table.ts';

const keys = new WeakMap<Row, string>();

/** Empty cells are left out, since a list's columns may grow, and so are ages, which change between two looks. */
export function keyOf(row: Row): string {
  const known = keys.get(row);
  if (known !== undefined) return known;
  const key = JSON.stringify([
    row.link,
    row.cells.filter((cell) => cell && !/^(just now|\w+ ?(sec|min|[sm]\b)\w* ago)$/i.test(cell)),
  ]);
  keys.set(row, key);
  return key;
}

/** Whether `window` goes on from `rows[start]` for as long as both last. */
function continues(rows: Row[], window: Row[], start: number): boolean {
  for (let at = start; at < rows.length; at++) {
    const [ours, theirs] = [rows[at], window[at - start]];
    if (!ours || !theirs) return true;
    if (keyOf(ours) !== keyOf(theirs)) return false;
  }
  return true;
}

/** Where among the rows so far a window onto the same list starts. Among identical rows, their places decide. */
export function startOf(rows: Row[], window: Row[]): number | undefined {
  const [first] = window;
  if (!first) return rows.length;
  const distance = (at: number): number => Math.abs((rows[at]?.top ?? 0) - (first.top ?? 0));
  const starts = rows.flatMap((row, at) => (keyOf(row) === keyOf(first) ? at : []));
  return starts.sort((a, b) => distance(a) - distance(b)).find((start) => continues(rows, window, start));
}

/** For a window whose texts have changed: where it starts by its place alone, unless that leaves a gap. */
export function placeOf(rows: Row[], window: Row[]): number | undefined {
  const [top, last, beforeLast] = [window[0]?.top, rows.at(-1)?.top, rows.at(-2)?.top];
  if (top === undefined || last === undefined) return undefined;
  if (top <= last + 1) return rows.findIndex((row) => (row.top ?? 0) >= top - 1);
  return top - last <= 1.5 * (last - (beforeLast ?? last)) ? rows.length : undefined;
}

export function stitch(rows: Row[], window: Row[], start: number): Row[] {
  return [...rows.slice(0, start), ...window, ...rows.slice(start + window.length)];
}

/**
 * How many rows at the start of a page were on the one before: all of them where "next" adds to the list, rows that
 * are pinned to every page, or the last ones again where the list shifted. One equal row may be a true twin, so it
 * takes a link, or two rows (three of a single cell), in a list that has no twins otherwise.
 */
export function repeatsOf(before: Row[], page: Row[]): number {
  if (page.length > before.length && continues(before, page, 0)) return before.length;
  const hasTwins = (rows: Row[]): boolean => new Set(rows.map(keyOf)).size < rows.length;
  if (hasTwins(before) || hasTwins(page)) return 0;
  const pinned = page.findIndex((row, at) => !before[at] || keyOf(row) !== keyOf(before[at]));
  const count = pinned || before.length - (startOf(before, page) ?? before.length);
  const needed = page[0]?.link ? 1 : page[0]?.cells.length === 1 ? 3 : 2;
  return count < page.length && count >= needed ? count : 0;
}
