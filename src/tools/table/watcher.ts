import delay from 'delay';
import type { Outcome } from '../../agent/browser.ts';
import type { Entry, Snapshot } from '../../page/snapshot.ts';
import { type Controls, controlsOf } from './controls.ts';
import { keyOf } from './stitch.ts';
import { distinctNames, type PageTable, type Row } from './table.ts';

export interface TableSource {
  /** Best first. `shape` goes to `readTables`, which then finds that list even if one card is left of it. */
  tables(shape?: string): Promise<PageTable[]>;
  snapshot(): Promise<Snapshot>;
  click(entry: Entry): Promise<Outcome>;
  /** Scrolls what holds the entry, down by most of its height or to an offset in pixels. False if it did not move. */
  scroll(entry: Entry | undefined, to: 'down' | number): Promise<boolean>;
}

export interface Look {
  table: PageTable;
  /** With their cells in the order of `Watcher.columns`. */
  rows: Row[];
  controls: Controls;
  /** Equal for two looks at the same rows of the same page. */
  mark: string;
}

const POLL_MS = 100;

/** Finds one table again after each click or scroll, and keeps its columns in line. */
export class Watcher {
  readonly #names = new Map<string, string>();
  readonly #ordinal: number;

  constructor(
    readonly source: TableSource,
    readonly first: PageTable,
    others: PageTable[],
  ) {
    this.#ordinal = others.filter(({ shape }) => shape === first.shape).indexOf(first);
  }

  get columns(): string[] {
    return distinctNames([...this.#names.values()]);
  }

  async lookAt(table: PageTable): Promise<Look> {
    for (const [at, key] of table.keys.entries())
      if (!this.#names.has(key)) this.#names.set(key, table.columns[at] ?? '');
    const places = [...this.#names.keys()].map((key) => table.keys.indexOf(key));
    const rows = table.rows.map((row) => ({ ...row, cells: places.map((at) => row.cells[at] ?? '') }));
    const controls = controlsOf(await this.source.snapshot(), table);
    const mark = `${controls.current} ${controls.range?.from} ${rows.map(keyOf).join()}`;
    return { table, rows, controls, mark };
  }

  /** The first look that passes the test, else the last one when the time is up. */
  async until(test: (look: Look) => boolean, patienceMs: number): Promise<Look | undefined> {
    const deadline = performance.now() + patienceMs;
    for (;;) {
      const alike = (await this.source.tables(this.first.shape)).filter(({ shape }) => shape === this.first.shape);
      const named = alike.filter(({ name }) => name === this.first.name);
      const table = named.length === 1 ? named[0] : alike[this.#ordinal];
      const look = table && (await this.lookAt(table));
      // A page that says it is loading gets five times as long.
      const isLate = performance.now() >= deadline + (look?.controls.loading ? 4 * patienceMs : 0);
      if ((look && test(look)) || isLate) return look;
      await delay(POLL_MS);
    }
  }
}

export function sameRows(a: Look, b: Look): boolean {
  return a.rows.length === b.rows.length && a.rows.map(keyOf).join() === b.rows.map(keyOf).join();
}
