import delay from 'delay';
import { beforeAll, expect, test } from 'vitest';
import { approveAll, panelFixture } from '../support/panel-fixture.ts';

const GOAL = 'Tick "Tide alerts" and save';
const t = panelFixture('builtin:135m');
const tideAlerts = () => t.page.getByLabel('Tide alerts').isChecked();

beforeAll(async () => {
  t.panel.setDefaultTimeout(90_000);
  await t.button('Start').waitFor();
  // The first run on a machine downloads and builds the model.
  await t.panel.locator('.status').waitFor({ state: 'hidden', timeout: 540_000 });
});

test('Stop in mid-prefill ends the task within a second, and nothing acts afterwards', async () => {
  await t.page.goto(t.site.url);
  await t.start('Open the Orders page');
  await t.panel.getByText('Thinking').waitFor();
  await delay(200);
  const pressed = performance.now();
  await t.button('Stop').click();
  expect(await t.ending()).toContain('You stopped the task.');
  expect(performance.now() - pressed).toBeLessThan(1000);
  // Following a link needs no approval, so a planner that went on would leave this page.
  await delay(8000);
  expect(t.page.url()).toBe(t.site.url);
  expect(await t.panel.getByRole('log').getByRole('listitem').count()).toBe(0);
});

test('the built-in planner carries out a typed goal once its steps are approved', async () => {
  await t.start(GOAL);
  expect(await approveAll(t)).toMatch(/^Done/);
  expect(t.site.shop.preferences).toEqual(['Tide alerts', 'Order updates']);
  expect(await tideAlerts()).toBe(true);
});

test('a rejected step does not happen', async () => {
  await t.start(GOAL);
  await t.button('Reject').click();
  await t.panel.getByRole('log').getByText('the user rejected it').first().waitFor();
  expect(await tideAlerts()).toBe(false);
  expect(t.site.shop.preferences).toEqual(['Order updates']);
});
