import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { serveModels } from '../../src/cli/serve-models.ts';
import { panelFixture } from '../support/panel-fixture.ts';

const t = panelFixture();

async function useMirror(url = ''): Promise<void> {
  await t.showTab('Settings');
  await t.panel.getByLabel('Mirror for downloads').fill(url);
  await t.button('Save the mirror').click();
  await t.panel.getByText('Saved.').waitFor();
  await t.showTab('Run');
}

// Without the command line's options and models, the panel is as it is after installing.
beforeAll(async () => {
  await t.button('Start').waitFor();
  await t.panel.locator('.status').waitFor({ state: 'hidden', timeout: 300_000 });
  await t.showTab('Settings');
  await t.button('Remove Text matcher').click();
  await t.button('Remove Tokenizer').click();
  await t.panel.getByText('None yet.').waitFor();
  await t.panel.evaluate(() => chrome.storage.session.remove('launch'));
  await t.panel.reload();
});

test('Stop ends a stalled download at once, and a lost connection is explained', async () => {
  const silent = createServer(() => {});
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  await useMirror(`http://127.0.0.1:${(silent.address() as AddressInfo).port}`);
  await Promise.all([once(silent, 'request'), t.start('Open the Orders page')]);
  const pressed = performance.now();
  await t.button('Stop').click();
  expect(await t.ending()).toContain('You stopped the task.');
  expect(performance.now() - pressed).toBeLessThan(1000);

  silent.close().closeAllConnections();
  await t.start('Open the Orders page');
  expect(await t.ending()).toMatch(/Could not download .* Check your connection and try again\./);
});

test('Start alone downloads what it announced, tests the planner and begins the task', async () => {
  const { source, close } = await serveModels({ native: false, log() {} });
  onTestFinished(close);
  await useMirror(source.mirror);
  await t.showTab('Settings');
  await t.panel.getByLabel('Size').selectOption('135m');
  await t.button('Use this planner').click();
  await t.showTab('Run');
  await t.panel.getByText('Start first downloads 295 MB').waitFor();
  await t.start('Open the Orders page');
  await t.panel.getByRole('progressbar').waitFor();
  await t.panel.getByText('Testing the planner').waitFor({ timeout: 150_000 });
  await t.panel.getByText('Thinking').waitFor({ timeout: 70_000 });
  await t.button('Stop').click();
  await t.ending();
  expect(await t.panel.getByText('Start first downloads').count()).toBe(0);
});
