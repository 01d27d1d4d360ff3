import { readdir, readFile } from 'node:fs/promises';
import { afterAll, expect, test, vi } from 'vitest';
import { panelFixture } from '../support/panel-fixture.ts';
import { openSite } from '../support/site.ts';

const t = panelFixture();
const site = await openSite();
afterAll(() => site.close());

const listed = () =>
  t.panel.getByRole('region', { name: 'What this applies to' }).getByRole('listitem').allInnerTexts();
const stock = site.serve(
  `<title>Stock</title><table><tr><th>Tea<th>Tins<th>${['Assam|0', 'Sencha|9', 'Mate|0'].map((row) => `<tr><td>${row.replace('|', '<td>')}<td><button onclick="this.replaceWith('Ordered')">Order</button>`).join('')}</table>`,
);

test('a table is shown, and saved as CSV', async () => {
  await t.page.goto(stock);
  t.endpoint.script('extract\nsort "Tins" down', 'done');
  await t.start('List the teas');
  await t.ending();
  expect(await t.panel.getByRole('row').nth(1).innerText()).toContain('Sencha');
  await t.button('Save as CSV').click();
  expect(
    await vi.waitFor(async () => readFile(`${t.out}/${(await readdir(t.out))[0]}`, 'utf8'), { timeout: 10_000 }),
  ).toContain('"Sencha","9"');
});

test('a for-each takes one approval for the rows that it lists, and shows how each went', async () => {
  await t.page.goto(stock);
  t.endpoint.script('extract\nfilter "Tins" = "0"\nfor each row\nclick "Order"', 'done');
  await t.start('Order what is out of stock');
  await t.button('Approve').waitFor();
  expect(await listed()).toEqual([expect.stringContaining('Assam'), expect.stringContaining('Mate')]);
  await t.button('Approve').click();
  expect(await t.ending()).toMatch(/^Done/);
  expect(await t.panel.locator('.row-status').allInnerTexts()).toEqual(['done', 'done']);
  expect(await t.page.getByText('Ordered').count()).toBe(2);
});

test('details from Settings fill a form, and what it will send is shown first', async () => {
  await t.showTab('Settings');
  await t.panel.getByRole('textbox', { name: 'My details' }).fill('Name: Ada Quill\nTown: Bergen');
  await t.button('Save my details').click();
  await t.showTab('Run');
  await t.page.goto(
    site.serve(
      '<form method=post><label>Full name <input></label><label>City <input></label><button>Join</button></form>',
    ),
  );
  t.endpoint.script('fill details\nclick "Join"');
  await t.start('Join with my details');
  await t.button('Approve').click();
  await t.panel.getByText('sends a form').waitFor();
  expect(await listed()).toEqual(['Full name: Ada Quill', 'City: Bergen']);
});

test("an answer's source is highlighted in the page on a click", async () => {
  await t.page.goto(
    site.serve('<h1>Pier</h1><div style="height: 3000px"></div><h2>Hours</h2><p>The gate closes at 21:30.'),
  );
  t.endpoint.script('read "when does the gate close"', 'done "21:30"');
  await t.start('When does the gate close?');
  expect(await t.ending()).toContain('The gate closes at 21:30.');
  await t.button('Show in page').click();
  await t.page.locator('tiller-highlight').waitFor({ state: 'attached' });
  expect(await t.page.evaluate('scrollY')).toBeGreaterThan(2000);
});

test('a login is handed to the user, and the task goes on after it', async () => {
  const inside = site.serve('<title>Account</title><a href=#orders>Orders</a>');
  await t.page.goto(
    site.serve(`<title>Log in</title><form action="${inside}"><label>Password <input type=password></label></form>`),
  );
  t.endpoint.script('click "Orders"', 'click "Orders"', 'done');
  await t.start('Show my orders');
  await t.panel.getByText('wants you to sign in').waitFor();
  await t.page.getByLabel('Password').press('Enter');
  await t.page.getByRole('link').waitFor();
  await t.button('Resume').click();
  expect(await t.ending()).toMatch(/^Done/);
  expect(t.page.url()).toContain('#orders');
});
