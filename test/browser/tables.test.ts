import { afterAll, expect, test } from 'vitest';
import { openTableReader } from '../support/read-tables.ts';

const reader = await openTableReader();
afterAll(() => reader.close());

async function tablesIn(html: string, shape?: string) {
  await reader.page.setContent(`<!doctype html>${html}`);
  return reader.read(shape);
}

/** The best table, a line for its columns and one for each row. */
async function best(html: string): Promise<string[]> {
  const [table] = await tablesIn(html);
  return table ? [table.columns, ...table.rows.map(({ cells }) => cells)].map((cells) => cells.join('|')) : [];
}

test('spans and several header rows are laid out', async () => {
  expect(
    await best(`<table><thead><tr><th rowspan=2>City<th colspan=2>Sales<tr><th>Q1<th>Q2</thead>
      <tr><td rowspan=2>Oslo<td>1<td rowspan=2>$2<tr><td><tr><td>Rome<td colspan=2>7</table>`),
  ).toEqual(['City|Sales Q1|Sales Q2', 'Oslo|1|$2', 'Oslo||', 'Rome|7|']);
});

test("a colon in a card's link is part of its title", async () => {
  const cards = ['Bug: slow', 'Bug: wrong', 'Idea: maps'].map(
    (title, at) => `<li><div><a class=no-underline href=/${at}>${title}</a></div><div>${at + 1} votes</div>`,
  );
  expect((await best(`<ul>${cards.join('')}</ul>`)).map((line) => line.split('|')[0])).toEqual([
    'Name',
    'Bug: slow',
    'Bug: wrong',
    'Idea: maps',
  ]);
});

test('totals are kept apart, and hidden rows and columns are left out', async () => {
  const [table] = await tablesIn(`<table lang=de><caption>Costs</caption><tr><th>Item<th hidden>Id<th>Sum
    <tr><td>Tea<td hidden>9<td>2<sup><a href=#n>1</a></sup><tr hidden><td>Gone<td>8<td>5<tr><td>Subtotal<td>2<tfoot><tr><td>All<td>2</table>`);
  expect(table).toMatchObject({
    name: 'Costs',
    locale: 'de',
    columns: ['Item', 'Sum'],
    rows: [{ cells: ['Tea', '2'] }],
  });
  expect(table?.totals).toHaveLength(2);
});

test('a header in a table of its own names the next one', async () => {
  expect(
    await best('<table><tr><th>Name<th>Age</table><div><table><tr><td>Ada<td>36<tr><td>Bo<td></table></div>'),
  ).toEqual(['Name|Age', 'Ada|36', 'Bo|']);
});

test('a layout table is passed over, and bands become a column', async () => {
  expect(
    await best(`<table><tr><td>Menu<td><table><tr><th>Name<th>Age<tr><th colspan=2>Staff<tr><td>Ada<td>36
      <tr><th colspan=2>Guests<tr><td>Bo<td>7</table></table>`),
  ).toEqual(['Name|Age|Group', 'Ada|36|Staff', 'Bo|7|Guests']);
});

test('an ARIA grid is read by its indexes, through a shadow root', async () => {
  const cell = (row, column, role, words) =>
    `<div role=row aria-rowindex=${row}><div role=${role} aria-colindex=${column}>${words}</div></div>`;
  const rows = [
    cell(2, 2, 'gridcell', '36'),
    cell(1, 1, 'columnheader', 'Name'),
    cell(1, 2, 'columnheader', 'Age'),
    cell(2, 1, 'gridcell', 'Ada'),
  ];
  const html = `<div id=host></div><script>host.attachShadow({mode:'open'}).innerHTML='<div role=grid>${rows.join('')}</div>'</script>`;
  expect(await best(html)).toEqual(['Name|Age', 'Ada|36']);
});

const card = (name: string, more: string, kind = '') => `<div class="${kind} card"><h3>${name}</h3>${more}</div>`;

test('a card that lacks a field gets an empty cell, also where cards are dealt into rows', async () => {
  const price = (amount) => `<span class=price><span>$</span><span>${amount}</span></span>`;
  expect(
    await best(`<nav><ul><li><a href=/a>Home</a><li><a href=/b>Shop</a></ul></nav><main>
      <div class=row>${card('Tea', `<p class=brand>Acme</p>${price(2)}`)}${card('Milk', price(1), 'featured')}</div>
      <div class=row>${card('Jam', '<p class=brand>Bolt</p>')}</div></main>`),
  ).toEqual(['Title|Brand|Price', 'Tea|Acme|$2', 'Milk||$1', 'Jam|Bolt|']);
});

test('labels name the columns of cards', async () => {
  expect(
    await best(
      card('Ada: a life', '<p><b>Room:</b> 4</p><dl><dt>Team<dd>Red</dl>') +
        card('Bo', '<dl><dt>Team<dd>Blue</dl>') +
        card('Cy', '<p><b>Room:</b> 9</p>'),
    ),
  ).toEqual(['Title|Room|Team', 'Ada: a life|4|Red', 'Bo||Blue', 'Cy|9|']);
});

test('a table of divs keeps its header and its empty cells', async () => {
  const line = (kind, ...cells) =>
    `<div class="${kind}">${cells.map((cell) => `<div class=cell>${cell}</div>`).join('')}</div>`;
  expect(
    await best(
      line('row head', 'Name', 'Note', 'Town') + line('row', 'Ada', '', 'Oslo') + line('row', 'Bo', 'Late', 'Rome'),
    ),
  ).toEqual(['Name|Note|Town', 'Ada||Oslo', 'Bo|Late|Rome']);
});

test('a last page with one card is found by the shape of the list', async () => {
  const tea = card('Tea', '<p class=price>$2</p>');
  const [first] = await tablesIn(`<main>${tea}${tea}</main>`);
  const [last] = await tablesIn(`<main>${tea}</main>`, first?.shape);
  expect(first?.rows).toHaveLength(2);
  expect(last).toMatchObject({ shape: first?.shape, keys: first?.keys, rows: [{ cells: ['Tea', '$2'] }] });
});

test('a password in a cell is masked', async () => {
  expect(
    await best('<table><tr><th>User<th>Key<tr><td><input value=ada><td><input type=password value=x></table>'),
  ).toEqual(['User|Key', 'ada|••••']);
});

test('10,000 rows or cards are read whole', async () => {
  const many = (make: (at: number) => string) => Array.from({ length: 10_000 }, (_, at) => make(at)).join('');
  expect(await best(`<table><tr><th>No<th>Name${many((at) => `<tr><td>${at}<td>Item ${at}`)}</table>`)).toHaveLength(
    10_001,
  );
  expect(await best(many((at) => card(`Item ${at}`, `<p class=price>$${at}</p>`)))).toHaveLength(10_001);
});

test('a former price is left out, and a state is one column whatever its style', async () => {
  const tea = card('Tea', '<p class=price><del>$3</del> <ins>$2</ins></p><p class=available>In stock</p>');
  const jam = card('Jam', '<p class=price>$4</p><p class=gone>Sold out</p>');
  expect((await best(tea + jam)).slice(1)).toEqual(['Tea|$2|In stock', 'Jam|$4|Sold out']);
});
