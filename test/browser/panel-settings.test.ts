import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { panelFixture } from '../support/panel-fixture.ts';

const TICK = 'check checkbox "Tide alerts"';
const t = panelFixture();

async function expectAccessible(): Promise<void> {
  for (const colorScheme of ['light', 'dark'] as const) {
    await t.panel.emulateMedia({ colorScheme });
    // The default mode opens a tab of its own, which would become the active one.
    const { violations } = await new AxeBuilder({ page: t.panel }).setLegacyMode().analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  }
  const overflow = await t.panel.getByRole('tabpanel').evaluate((view) => view.scrollWidth - view.clientWidth);
  expect(overflow).toBe(0);
}

test('at 320 px every tab, an approval and a failure pass axe in both schemes', async () => {
  await t.panel.setViewportSize({ width: 320, height: 640 });
  await t.panel.getByRole('tab', { name: 'Run' }).focus();
  for (const name of ['Memory', 'Settings', 'Run']) {
    await t.panel.keyboard.press('ArrowRight');
    await t.panel.getByRole('tabpanel', { name }).waitFor();
    await expectAccessible();
  }
  t.endpoint.script(`# tick it\n${TICK}`);
  await t.start('Tick "Tide alerts"');
  await t.button('Approve').waitFor();
  await expectAccessible();
  await t.button('Approve').click();
  await t.ending();
  await expectAccessible();
});

test('an allowed site is not asked about until it is revoked, and a forbidden one is never read', async () => {
  t.endpoint.script(TICK, 'done', 'uncheck checkbox "Tide alerts"', 'done', TICK);
  await t.start('Tick it');
  await t.button('Always allow this site').click();
  await t.ending();
  await t.start('Untick it');
  expect(await t.ending()).toMatch(/^Done/);
  expect(await t.page.getByLabel('Tide alerts').isChecked()).toBe(false);

  await t.showTab('Settings');
  await t.button('Revoke').click();
  await t.showTab('Run');
  await t.start('Tick it');
  await t.button('Reject').click();
  await t.ending();

  await t.showTab('Settings');
  await t.panel.getByLabel('Site to keep Tiller off').fill(t.site.url);
  await t.button('Never allow').click();
  await t.panel.getByText('Never allowed').waitFor();
  await t.showTab('Run');
  t.endpoint.script();
  await t.start('Tick it');
  expect(await t.ending()).toContain('Your settings never allow Tiller on');
  expect(t.endpoint.requests).toEqual([]);
  await t.showTab('Settings');
  await t.button('Revoke').click();
});

test('settings outlast the panel and govern the next task', async () => {
  await t.showTab('Settings');
  await t.panel.getByLabel('URL').fill('nowhere');
  await t.button('Use this planner').click();
  expect(await t.panel.getByRole('alert').innerText()).toContain('needs a full address');
  await t.panel.getByLabel('URL').fill(t.endpoint.url);
  await t.panel.getByRole('textbox', { name: 'Model' }).fill('another');
  await t.button('Use this planner').click();
  await t.panel.getByLabel('Limit of planner turns').fill('1');
  await t.button('Save the limit').click();
  await expect.poll(() => t.panel.getByText('Saved.').count()).toBe(2);

  await t.panel.reload();
  t.endpoint.script('scroll down');
  await t.start('Look around');
  expect(await t.ending()).toContain('limit of 1 planner turn');
  expect(t.endpoint.requests.map(({ model }) => model)).toEqual(['another']);
});
