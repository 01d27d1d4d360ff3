import fc from 'fast-check';
import { expect, test } from 'vitest';
import { collect, type TableSource } from '../../src/tools/table/collect.ts';
import { isPager } from '../../src/tools/table/pager.ts';
import { button, link, node, pageOf, row, text } from '../support/pages.ts';
import { ok } from '../support/tables.ts';

const HEIGHT = 20;
const names = (length: number) => Array.from({ length }, (_, at) => `Order ${at}`);
const withTwins = fc.array(fc.constantFrom('Tea', 'Tea', 'Milk', 'Bread'), {
  minLength: 1,
  maxLength: 60,
  size: 'max',
});

interface Site {
  shown(): [from: number, to: number];
  controls?(): object[];
  click?(name: string): void;
  scroll?(to: 'down' | number): boolean;
}

function sourceOf(all: string[], site: Site): TableSource {
  const shown = () => all.slice(...site.shown());
  return {
    tables: async () => {
      const rows = shown().map((cell, at) => ({
        cells: [cell],
        top: (at + (site.scroll ? site.shown()[0] : 0)) * HEIGHT,
      }));
      return [{ name: 'Orders', columns: ['Item'], keys: ['Item'], shape: 'orders', rows }];
    },
    snapshot: async () =>
      pageOf([
        node(
          'table',
          '',
          shown().map((cell) => row(text(cell))),
        ),
        ...(site.controls?.() ?? []),
      ]),
    click: async ({ name }) => {
      site.click?.(name);
      return { ok: true };
    },
    scroll: async (_, to) => site.scroll?.(to) ?? false,
  };
}

function paged(
  all: string[],
  size: number,
  { start = 0, words = ['Previous', 'Next'], numbers = true, end = 'disabled', stuckAt = -1 } = {},
) {
  const pages = Math.ceil(all.length / size);
  let page = start % pages;
  const edge = (name: string, isEnd: boolean) =>
    isEnd && end === 'gone' ? [] : [button(name, ...(isEnd && end === 'disabled' ? ['disabled'] : []))];
  return sourceOf(all, {
    shown: () => [page * size, (page + 1) * size],
    controls: () => {
      const near = [page - 1, page, page + 1].filter((other) => numbers && other >= 0 && other < pages);
      const links = near.map((other) => (other === page ? button(`${other + 1}`, 'selected') : button(`${other + 1}`)));
      return [
        ...words.slice(0, 1).flatMap((word) => edge(word, page === 0)),
        ...links,
        ...words.slice(1).flatMap((word) => edge(word, page === pages - 1)),
      ];
    },
    click: (name) => {
      const wanted = name === words[0] ? page - 1 : name === words[1] ? page + 1 : Number(name) - 1;
      if (wanted !== stuckAt)
        page = end === 'wraps' ? (wanted + pages) % pages : Math.max(0, Math.min(pages - 1, wanted));
    },
  });
}

async function expectWhole(source: TableSource, all: string[]) {
  const { table, complete } = ok(await collect(source, '', 0));
  expect(table.rows.map(({ cells }) => cells[0])).toEqual(all);
  expect(complete).toBe(true);
}

const ends = fc.constantFrom('disabled', 'gone', 'inert', 'wraps');
const sizes = fc.integer({ min: 2, max: 12 });
const check = (property: Parameters<typeof fc.assert>[0]) => fc.assert(property, { seed: 1, numRuns: 150 });

test('numbered pages give every row once, twins too, from whichever page is open', () => {
  const words = fc.constantFrom(
    ['Previous', 'Next'],
    ['‹', '›'],
    ['«', '»'],
    ['Zurück', 'Weiter'],
    ['前へ', '次へ'],
    [],
  );
  return check(
    fc.asyncProperty(withTwins, sizes, fc.record({ start: fc.nat(9), words, end: ends }), (all, size, options) =>
      expectWhole(paged(all, size, options), all),
    ),
  );
});

test('pages without numbers give every row once', () =>
  check(
    fc.asyncProperty(fc.integer({ min: 1, max: 60 }), sizes, fc.nat(9), ends, (length, size, start, end) =>
      expectWhole(
        paged(names(length), size, { numbers: false, end, start: end === 'wraps' ? 0 : start }),
        names(length),
      ),
    ),
  ));

test('"load more" and endless scroll give every row once', () =>
  check(
    fc.asyncProperty(withTwins, sizes, fc.boolean(), (all, size, byButton) => {
      let loaded = size;
      const load = () => {
        loaded += size;
        return true;
      };
      const controls = () => (loaded < all.length ? [button('Load more')] : []);
      const site = byButton ? { controls, click: load } : { scroll: (to) => to !== 0 && loaded < all.length && load() };
      return expectWhole(sourceOf(all, { shown: () => [0, loaded], ...site }), all);
    }),
  ));

test('a virtual list gives every row once, twins too, from wherever it is scrolled', () =>
  check(
    fc.asyncProperty(withTwins, sizes, fc.nat(3), fc.nat(1000), (all, size, spare, start) => {
      const most = Math.max(0, all.length - size) * HEIGHT;
      let top = Math.min(start, most);
      const source = sourceOf(all, {
        shown: () => [Math.max(0, Math.floor(top / HEIGHT) - spare), Math.ceil(top / HEIGHT) + size + spare],
        scroll: (to) => {
          const from = top;
          top = Math.min(most, to === 'down' ? top + 0.85 * size * HEIGHT : to);
          return top !== from;
        },
      });
      return expectWhole(source, all);
    }),
  ));

test('10,000 rows over 100 pages come whole', () => expectWhole(paged(names(10_000), 100), names(10_000)));

test('a page that does not come is reported', async () => {
  const { table, complete } = ok(await collect(paged(names(30), 10, { stuckAt: 2 }), '', 0));
  expect([table.rows.length, complete, table.incomplete]).toEqual([20, false, 'page 3 could not be reached']);
});

test('fewer rows than the page speaks of are reported', async () => {
  const source = sourceOf(names(10), { shown: () => [0, 10], controls: () => [text('Showing 1 to 10 of 57 entries')] });
  expect(ok(await collect(source, '', 0)).table.incomplete).toBe('the page speaks of 57 rows');
});

test('the "Next" of another section is left alone', async () => {
  const controls = () => [node('heading', 'Reviews'), link('Next')];
  await expectWhole(sourceOf(names(3), { shown: () => [0, 3], controls, click: () => expect.unreachable() }), names(3));
});

test('a pager is told from controls that do more', () => {
  const pagers = (...controls: object[]) =>
    pageOf(controls)
      .entries.filter(isPager)
      .map(({ name }) => name);
  expect(pagers(button('Page suivante'), button('Show 20 more'), button('1'), button('2'))).toHaveLength(4);
  expect(
    pagers(button('Next', 'posts'), button('Next', 'edited'), button('Next: pay'), button('17'), text('Next')),
  ).toEqual([]);
});
