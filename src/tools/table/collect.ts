import type { Entry } from '../../page/snapshot.ts';
import { quote, termsOf } from '../../page/words.ts';
import type { Controls } from './controls.ts';
import { repeatsOf } from './stitch.ts';
import { MAX_ROWS, type PageTable, type Problem, type Row, type Table } from './table.ts';
import { type Unrolled, unroll } from './unroll.ts';
import { type Look, sameRows, type TableSource, Watcher } from './watcher.ts';

export type { TableSource };

export interface Collected {
  table: Table;
  pages: number;
  /** When false, `table.incomplete` says why. */
  complete: boolean;
}

const MAX_PAGES = 2000;
const MAX_MS = 20 * 60_000;
const GENERIC = new Set(termsOf('table list rows all every page data items results entries main whole'));

/** The best match by name, then columns, then cells. Words that match nothing leave the main table. */
function pick(tables: PageTable[], wanted: string): PageTable | undefined {
  const terms = termsOf(wanted).filter((term) => !GENERIC.has(term));
  const share = (texts: string[]): number => {
    const held = new Set(texts.flatMap(termsOf));
    return terms.filter((term) => held.has(term)).length;
  };
  const scores = tables.map(({ name, columns, rows }, rank) => {
    const cells = rows.slice(0, 20).flatMap((row) => row.cells);
    // One word in some cell of a side list does not outweigh being the main table.
    return 3 * share([name]) + 2 * share(columns) + share(cells) + (rank === 0 ? 1.5 : 0);
  });
  return tables[scores.indexOf(Math.max(...scores))];
}

function forward({ turns, highest }: Controls, number: number): Entry | undefined {
  return turns.get('next') ?? turns.get(number + 1) ?? (highest === number ? undefined : turns.get('far-next'));
}

function backward({ turns, current, range }: Controls): Entry | undefined {
  if (current === 1 || range?.from === 1) return undefined;
  return (
    turns.get(1) ??
    turns.get('first') ??
    turns.get('previous') ??
    turns.get('far-previous') ??
    turns.get((current ?? 0) - 1)
  );
}

/** Reads a table whole, from its first page to its last. `patienceMs` is how long rows may take to come. */
export async function collect(source: TableSource, wanted = '', patienceMs = 3000): Promise<Collected | Problem> {
  const tables = await source.tables();
  const first = pick(tables, wanted);
  if (!first) return { error: 'This page has no table or list.' };
  const watcher = new Watcher(source, first, tables);
  const deadline = performance.now() + MAX_MS;

  /** The look after a click, or why there is none. */
  async function turn(from: Look, control: Entry, wait: number): Promise<Look | string> {
    const outcome = await source.click(control);

    const look = await watcher.until(
      (next) => next.rows.length > 0 && !next.controls.loading && !sameRows(next, from),
      outcome.ok ? wait : 0,
    );
    // That nothing happens is normal for a control that is only drawn as disabled.
    const failed = !outcome.ok && !outcome.error.endsWith('nothing happened');
    if (failed && (!look || look.mark === from.mark)) return `the page could not be turned (${outcome.error})`;
    return look ?? `${quote(control.name.slice(0, 30))} led to a page without the table`;
  }

  let look = await watcher.lookAt(first);
  let incomplete: string | undefined;
  for (const seen = new Set<string>(); !seen.has(look.mark) && seen.size < MAX_PAGES; ) {
    seen.add(look.mark);
    const control = backward(look.controls);
    if (!control) break;
    const { current = 1, range } = look.controls;
    const isLater = current > 1 || range !== undefined;
    const earlier = await turn(look, control, isLater ? patienceMs : patienceMs / 3);
    if (typeof earlier !== 'string') look = earlier;
    else if (!isLater) incomplete = earlier;
  }
  if ((look.controls.current ?? 1) > 1 || (look.controls.range?.from ?? 1) > 1)
    incomplete = 'its first page could not be reached';

  let rows: Row[] = [];
  let previous: Row[] = [];
  let pages = 0;
  let unrolls = true;
  const seen = new Set<string>();
  for (;;) {
    seen.add(look.mark);
    const page: Unrolled = unrolls
      ? await unroll(watcher, look, patienceMs, deadline)
      : { rows: look.rows, look, loads: 0 };
    // If the first page needed no scrolling, the others don't.
    unrolls &&= pages > 0 || page.loads > 0;
    rows = rows.concat(page.rows.slice(repeatsOf(previous, page.rows)));
    previous = page.rows;
    look = page.look;
    seen.add(look.mark);
    pages++;
    incomplete ??= page.incomplete;

    const { current = pages, highest, range } = look.controls;
    const control = range && range.to >= range.of ? undefined : forward(look.controls, current);
    const isOver = pages >= MAX_PAGES || rows.length >= MAX_ROWS || performance.now() > deadline;
    const next =
      control && (isOver ? 'it goes on past the limit of rows, pages or time' : await turn(look, control, patienceMs));
    // Past the last numbered page there is nothing to miss.
    if (typeof next === 'string' && current !== highest) incomplete ??= next;
    if (typeof next !== 'object' || next.rows.length === 0 || seen.has(next.mark)) {
      if (highest > current) incomplete ??= `page ${current + 1} could not be reached`;
      break;
    }
    if ((next.controls.current ?? 0) > current + 1) incomplete ??= `page ${current + 1} was skipped`;
    look = next;
  }

  const stated = look.controls.range?.of ?? first.stated;
  if (stated !== undefined && rows.length < stated) incomplete ??= `the page speaks of ${stated} rows`;
  const { columns } = watcher;
  const whole = rows.map(({ cells, link }) => ({
    cells: columns.map((_, at) => cells[at] ?? ''),
    ...(link && { link }),
  }));
  const totals = pages === 1 ? first.totals : undefined;
  const table = {
    name: first.name,
    columns,
    rows: whole,
    locale: first.locale,
    totals,
    incomplete: incomplete ?? first.incomplete,
  };
  return { table, pages, complete: !table.incomplete };
}
