import type { Entry } from '../../page/snapshot.ts';
import { placeOf, startOf, stitch } from './stitch.ts';
import { MAX_ROWS, type Row } from './table.ts';
import { type Look, sameRows, type Watcher } from './watcher.ts';

export interface Unrolled {
  rows: Row[];
  look: Look;
  /** How many times more rows came. */
  loads: number;
  incomplete?: string;
}

const MAX_MOVES = 20_000;
const END = 1e9;
/** The share of the patience that a list gets before it has shown that it grows. */
const FIRST_WAIT = 0.2;

/** All the rows of one page: presses "load more", and scrolls through endless and virtual lists. */
export async function unroll(watcher: Watcher, start: Look, patienceMs: number, deadline: number): Promise<Unrolled> {
  const { source } = watcher;
  let look = start;
  const scroll = (to: 'down' | number): Promise<boolean> => source.scroll(look.controls.anchor, to);
  const changed = (wait: number, from = look): Promise<Look | undefined> =>
    watcher.until((next) => next.rows.length > 0 && !sameRows(next, from), wait);

  if (await scroll(0)) look = (await changed(0)) ?? look;
  let { rows } = look;
  let loads = 0;
  /** A list that draws only the rows in view is read a screen at a time. Any other is scrolled to its end at once. */
  let stepping = false;
  let spent: boolean = false;
  const stop = (incomplete?: string): Unrolled => ({ rows, look, loads, incomplete });

  for (let moves = 0; moves < MAX_MOVES && rows.length < MAX_ROWS && performance.now() < deadline; moves++) {
    const more: Entry | undefined = spent ? undefined : look.controls.turns.get('more');
    const { turns } = look.controls;
    const stepped: boolean = stepping && (await scroll('down'));
    const pressed: boolean = !stepped && more !== undefined;
    let wait = stepped ? 0 : patienceMs;
    if (more && pressed) {
      const outcome = await source.click(more);
      if (!outcome.ok) return stop(`more rows could not be loaded (${outcome.error})`);
    } else if (!stepping) {
      // What loads more may lie just under the last row, out of view from the end of a long footer.
      const moved = [await scroll(rows.at(-1)?.top ?? END), await scroll(END)].includes(true);
      if (!moved && loads === 0 && !look.controls.loading) return stop();
      if (loads === 0) wait *= turns.size > 0 ? 0 : FIRST_WAIT;
    }

    const next = await changed(wait);
    if (!next) return stop('the table went away while more rows were loading');
    const isSame = sameRows(next, look);
    if (isSame && !stepped && (stepping || next.rows[0]?.top === look.rows[0]?.top)) {
      look = next;
      if (pressed && next.controls.turns.has('more')) return stop('its button for more rows brought none');
      if (next.controls.loading) return stop('the page was still loading rows');
      spent = pressed;
      if (!pressed && !next.controls.turns.has('more')) return stop();
      continue;
    }

    const at = startOf(rows, next.rows);
    const keptAll = at === 0 && next.rows.length >= rows.length && !isSame;
    if (!stepping && !pressed && !keptAll) {
      // The jump may have passed over rows.
      stepping = true;
      const back = loads === 0 ? 0 : (look.rows[0]?.top ?? 0);
      look = next;
      await scroll(back);
      look = (await changed(0)) ?? look;
      continue;
    }
    const grew = next.rows.length > look.rows.length;
    const place = at ?? (pressed && !grew ? rows.length : placeOf(rows, next.rows));
    if (place === undefined) return stop('the list skipped rows while it was scrolled');
    const before = rows.length;
    rows = stitch(rows, next.rows, place);
    if (rows.length > before) loads++;
    look = next;
    spent = false;
  }
  return stop('the list goes on past the limit of rows or time');
}
