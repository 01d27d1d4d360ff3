import { type Entry, has, type Snapshot } from '../../page/snapshot.ts';
import { closest, contains, isContent, isItem } from '../../page/structure.ts';
import { plainText } from './amount.ts';
import { pageNumberOf, type Turn, turnOf } from './pager.ts';
import type { PageTable } from './table.ts';

/** What the page shows around a table. */
export interface Controls {
  /** The enabled ones, each the nearest of its kind. */
  turns: Map<Turn, Entry>;
  /** The number of the page that is shown, and the highest that is known of. */
  current?: number;
  highest: number;
  /** From words such as "11–20 of 57". */
  range?: { from: number; to: number; of: number };
  /** Something in the table's rows, to scroll by. */
  anchor?: Entry;
  loading: boolean;
}

/** How many other things may lie between a table and its pager. */
const REACH = 15;
const OF = '(?:of|out of|von|sur|de|di|van|av|z|из|από|من|/)';
const FIGURE = '(\\d{1,3}(?:[,. ]\\d{3})+|\\d+)';
const RANGE = new RegExp(`${FIGURE} ?(?:[-–—]|to|bis|à|al?) ?${FIGURE} ${OF} ${FIGURE}`, 'i');
const PAGE_OF = new RegExp(`(?:page|seite|p[aá]gina|страница) (\\d+) ?${OF} ?(\\d+)`, 'i');

/** The first and last entries of the table's rows, in the smallest box that holds most of its texts. */
function spanOf(page: Snapshot, table: PageTable): [Entry, Entry] | undefined {
  const cells = new Set(table.rows.flatMap((row) => row.cells));
  const links = new Set(table.rows.flatMap(({ link }) => link ?? []));
  const all = page.entries.filter((entry) => entry.name && (cells.has(entry.name) || links.has(entry.href ?? '')));
  const telling = all.filter((entry) => pageNumberOf(entry) === undefined);
  const marks = telling.length > 0 ? telling : all.filter(({ role }) => role === 'text');
  const within = (box: Entry): Entry[] => marks.filter((mark) => contains(box, mark));
  const box = closest(marks[marks.length >> 1], (outer) => within(outer).length > 0.7 * marks.length);
  const [first, last] = box ? [within(box)[0], within(box).at(-1)] : [];
  if (!box || !first || !last) return undefined;
  const rowOf = (mark: Entry): Entry =>
    closest(mark, (outer) => isItem(outer) && outer !== box && contains(box, outer)) ?? mark;
  return [rowOf(first), rowOf(last)];
}

/** Up to the next section or table, whose pager is its own. */
function near(entries: Entry[]): Entry[] {
  const found: Entry[] = [];
  let others = 0;
  for (const entry of entries) {
    const pages = turnOf(entry) !== undefined || pageNumberOf(entry) !== undefined;
    const parts = entry.role === 'heading' && !/pag(e|in)/i.test(entry.name);
    if (parts || (isContent(entry) && !pages && ++others > REACH)) break;
    found.push(entry);
  }
  return found;
}

function surroundings(page: Snapshot, [first, last]: [Entry, Entry]): [Entry[], Entry[]] {
  const isOtherTable = (entry: Entry): boolean => /^(table|grid)$/.test(entry.role) && !contains(entry, first);
  const after = near(page.entries.slice(last.end));
  const before = near(page.entries.slice(0, first.index).reverse());
  const end = after.findIndex(isOtherTable);
  // Controls between two tables belong to the upper one.
  const follows = before.some((entry) => closest(entry, isOtherTable));
  return [end < 0 ? after : after.slice(0, end), follows ? [] : before.reverse()];
}

/** The page that is marked as current, else the one number in the row that is no link. */
function currentOf(page: Snapshot, entries: Entry[], turns: Controls['turns']): number | undefined {
  const numbered = entries.filter((entry) => pageNumberOf(entry) !== undefined);
  const fillsGap = (entry: Entry): boolean => {
    const number = pageNumberOf(entry) ?? 0;
    return !turns.has(number) && (turns.has(number - 1) || turns.has(number + 1));
  };
  const here = numbered.filter(({ href }) => href === page.url && !href.endsWith('#'));
  const current =
    numbered.find((entry) => has(entry, 'selected')) ??
    numbered.findLast(fillsGap) ??
    (here.length === 1 ? here[0] : undefined);
  return current && pageNumberOf(current);
}

export function controlsOf(page: Snapshot, table: PageTable): Controls {
  const span = spanOf(page, table);
  const [after, before] = span ? surroundings(page, span) : [page.entries, []];
  const entries = [...after, ...before];
  const turns: Controls['turns'] = new Map();
  for (const entry of entries) {
    const turn =
      turnOf(entry) ?? (entry.role === 'link' && entry.href && entry.href === table.next ? 'next' : undefined);
    const isOff = has(entry, 'disabled') || (turn === 'more' && (!after.includes(entry) || has(entry, 'expanded')));
    if (turn !== undefined && !isOff && !turns.has(turn)) turns.set(turn, entry);
  }
  const words = plainText(entries.map(({ name, value }) => value ?? name).join(' '));
  const [from, to, of] = (words.match(RANGE) ?? []).slice(1).map((figure) => Number(figure.replace(/\D/g, '')));
  const [, shown, pages = 0] = words.match(PAGE_OF) ?? [];
  const current = shown ? Number(shown) : currentOf(page, entries, turns);
  // Buttons for the size of a page are numbers too, but never neighbours.
  const numbers = [...turns.keys()].filter((turn) => typeof turn === 'number');
  const inRow = numbers.filter((number) =>
    [number - 1, number + 1].some((other) => turns.has(other) || other === current),
  );
  if (inRow.length === 0) for (const number of numbers) turns.delete(number);
  return {
    turns,
    current,
    highest: Math.max(Number(pages), ...inRow),
    range: from && to && of ? { from, to, of } : undefined,
    anchor: span?.[1],
    loading: after.some(
      ({ role, name }) => role === 'progressbar' || /^(loading|lädt|chargement|cargando)\b/i.test(name),
    ),
  };
}
