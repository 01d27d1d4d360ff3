import { expect, test } from 'vitest';
import { panelFixture } from '../support/panel-fixture.ts';

const t = panelFixture();
const alert = () => t.panel.getByRole('alert').innerText();

test('an empty goal is refused', async () => {
  await t.start('  ');
  expect(await alert()).toBe('The goal is empty. Type what Tiller should do.');
});

test('a page that extensions may not touch is refused, and the goal is kept', async () => {
  await t.page.goto('chrome://version');
  await t.start('Read this');
  expect(await alert()).toContain('Chrome does not let extensions work on this page');
  expect(await t.panel.getByLabel('Goal').inputValue()).toBe('Read this');
});

test('closing the tab ends a task that waits for approval', async () => {
  const other = await t.page.context().newPage();
  await other.goto(`${t.site.url}settings`);
  t.endpoint.script('click button "Save"');
  await t.start('Save');
  await t.button('Approve').waitFor();
  await other.close();
  expect(await t.ending()).toContain('The tab was closed.');
  expect(await t.button('Approve').count()).toBe(0);
});

test('an endpoint that talks nonsense is quoted', async () => {
  t.endpoint.script('Bananas!', 'Bananas!', 'Bananas!');
  await t.start('Save');
  expect(await t.ending()).toContain('The planner does not reply with steps. It last said "Bananas!".');
});

test('an address that is no chat API is explained', async () => {
  t.endpoint.script({ body: '<html>Welcome</html>' });
  await t.start('Save');
  expect(await t.ending()).toContain('did not answer with a chat completion');
});

test('an endpoint that is down is explained', async () => {
  t.endpoint.close();
  await t.start('Save');
  expect(await t.ending()).toContain('could not be reached. Check its address, and that it is running.');
});
