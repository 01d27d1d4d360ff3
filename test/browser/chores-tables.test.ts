import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { attached, openChores } from '../support/chores.ts';

const { run, app, site, extension } = await openChores();

const tableOf = (head, rows) =>
  `<table><tr>${head.map((cell) => `<th>${cell}`).join('')}${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}`).join('')}`).join('')}</table>`;

function paged(pages, rowsOf, head) {
  return ({ page = 1 }) =>
    `<title>List</title>${tableOf(head, rowsOf(Number(page)))}${page < pages ? `<a href="?page=${Number(page) + 1}">Next</a>` : ''}`;
}

test('10,000 rows over 100 pages are saved whole, unasked, and the planner reads no more than for one page', async () => {
  const orders = (page) => Array.from({ length: 100 }, (_, row) => [`Order ${page * 100 + row}`, `${row}.50`]);
  const save = (pages) =>
    run(app(paged(pages, orders, ['Order', 'Total'])).url, 'save the orders', ['extract\nsave "orders"', 'done'], {
      approveAll: false,
    });
  const [one, hundred] = [await save(1), await save(100)];
  const lines = (await readFile(hundred.files[0], 'utf8')).trim().split('\r\n');
  expect(hundred.status).toBe('done');
  expect(lines.slice(1)).toEqual(
    Array.from({ length: 100 }, (_, page) => orders(page + 1).map((cells) => `"${cells.join('","')}"`)).flat(),
  );
  expect(hundred.news).toHaveLength(2);
  expect(hundred.news[1].length).toBeLessThanOrEqual(one.news[1].length);
});

test("a filter and a sum follow the page's way of writing numbers and dates", async () => {
  const rows = [
    ['Miete', '03.02.2026', '1.200,50 €'],
    ['Strom', '15.11.2026', '80,25 €'],
    ['Gas', '02.01.2025', '99,00 €'],
  ];
  const url = site.serve(`<html lang=de>${tableOf(['Posten', 'Datum', 'Betrag'], rows)}`);
  const { answer } = await run(url, 'total of 2026', ['extract\nfilter "Datum" = "2026"\nsum "Betrag"', 'done']);
  expect(answer).toContain('1280.75');
});

test('a follow-up goal works on the last table', async () => {
  const url = site.serve(
    tableOf(
      ['Tea', 'Price'],
      [
        ['Assam', 4],
        ['Sencha', 9],
        ['Mate', 3],
      ],
    ),
  );
  await run(url, 'get the teas', ['extract', 'done'], { noMemory: false });
  const { answer, news } = await run(url, 'which of those is dearest?', ['greatest "Price"', 'done']);
  expect(news[0]).toContain('Last goal: "get the teas"');
  expect(answer).toContain('Sencha');
});

test('steps run once for each matching row, across pages from which the done rows vanish', async () => {
  let mails = Array.from({ length: 9 }, (_, id) => ({ id: String(id), from: id % 2 ? 'Ads' : 'Boss' }));
  const rowsOf = (page) =>
    mails
      .slice(page * 3 - 3, page * 3)
      .map(({ id, from }) => [
        `Mail ${id}`,
        from,
        `<form method=post><button name=id value=${id}>Archive</button></form>`,
      ]);
  const { url, posted } = app(
    (query) => paged(mails.length / 3, rowsOf, ['Subject', 'From', ''])(query),
    ({ id }) => (mails = mails.filter((mail) => mail.id !== id)),
  );
  const { status } = await run(url, 'archive the ads', [
    'extract\nfilter "From" = "Ads"\nfor each row\nclick "Archive"',
    'done',
  ]);
  expect(posted.map(({ id }) => id)).toEqual(['1', '3', '5', '7']);
  expect(status).toBe('done');
});

const form = (_, method) =>
  method === 'POST'
    ? '<p>Added.'
    : '<form method=post><label>Name <input name=name></label><button>Add</button></form>';
const EACH_GUEST = ['extract "guests.csv"\nfor each row\ntype "{name}" into "Name"\nclick "Add"', 'done'];
const guests = { files: [attached('guests.csv', 'Guest list\n\nName;Seat\nAda;1\n\nBo;2\nCy;3\n')] };

test('a for-each over an attached file does nothing without its approval', async () => {
  const { url, posted } = app(form);
  expect((await run(url, 'add the guests', EACH_GUEST, { ...guests, approveAll: false })).status).toBe(
    'needs-approval',
  );
  expect(posted).toEqual([]);
});

test('a for-each that was cut short in mid-row goes on without doing any row twice, and says which it cannot vouch for', async () => {
  const closeTab = () => extension.context.pages().at(-1).close();
  const { url, posted } = app(form, ({ name }) => name === 'Bo' && closeTab());
  expect((await run(url, 'add the guests', EACH_GUEST, guests)).status).toBe('stopped');
  const resumed = await run(url, 'add the guests', [...EACH_GUEST, 'done'], guests);
  expect(posted.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(resumed).toMatchObject({ status: 'failed', reason: expect.stringMatching(/2 of 3 rows done.*Bo/) });
});

test("each row's link is downloaded", async () => {
  const file = (name) =>
    site.serve((_, response) =>
      response.writeHead(200, { 'content-disposition': `attachment; filename=${name}.txt` }).end(name),
    );
  const url = site.serve(
    tableOf(
      ['Invoice', 'Year', ''],
      [
        ['north', 2025],
        ['south', 2026],
        ['west', 2026],
      ].map(([name, year]) => [name, year, `<a href="${file(name)}">Download</a>`]),
    ),
  );
  const { files } = await run(url, 'get the 2026 invoices', [
    'extract\nfilter "Year" = "2026"\nfor each row\nclick "Download"',
    'done',
  ]);
  expect(await Promise.all(files.map((saved) => readFile(saved, 'utf8')))).toEqual(['south', 'west']);
});

test('open tabs are compared in one table, with their sources', async () => {
  const other = site.serveElsewhere('<title>Blue kettle</title><p>$24.00<p>Delivery: 5 days');
  await (await extension.context.newPage()).goto(other);
  const url = site.serve('<title>Red kettle</title><table><tr><td>Price<td>$31.00<tr><td>Weight<td>1 kg</table>');
  const { table, answer } = await run(url, 'compare the kettles', ['compare "price, delivery"\nleast "price"', 'done']);
  expect(table.rows).toEqual([
    ['Blue kettle', '$24.00', '5 days', new URL(other).host],
    ['Red kettle', '$31.00', '', new URL(url).host],
  ]);
  expect(answer).toContain('Blue kettle');
});
