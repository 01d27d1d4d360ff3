import { expect, test } from 'vitest';
import { approveAll, lastBriefing, panelFixture } from '../support/panel-fixture.ts';

const TICK = 'check checkbox "Tide alerts"';
const t = panelFixture();
const tideAlerts = () => t.page.getByLabel('Tide alerts').isChecked();

test('a goal started with Enter runs once approved, and a second Enter approves nothing', async () => {
  t.endpoint.script(`# tick, then save\n${TICK}\nclick button "Save"`, 'done "<b>Saved</b>"');
  await t.panel.getByRole('textbox', { name: 'Goal' }).fill('Tick "Tide alerts" and save');
  await t.panel.keyboard.press('Enter');
  await t.button('Approve').waitFor();
  await t.panel.keyboard.press('Enter');
  await t.panel.getByText('tick, then save').waitFor();
  expect(await t.panel.getByRole('region', { name: 'Take this step?' }).innerText()).toContain('Tide alerts');
  expect(await tideAlerts()).toBe(false);
  expect(await approveAll(t)).toContain('<b>Saved</b>');
  expect(t.site.shop.preferences).toContain('Tide alerts');
  expect(t.endpoint.requests).toHaveLength(2);
});

test('a rejected step does not happen, and its correction reaches the planner', async () => {
  t.endpoint.script(TICK);
  await t.start('Turn on an alert');
  await t.panel.getByLabel('Correction').fill('the newsletter instead');
  await t.button('Reject').click();
  await t.ending();
  expect(lastBriefing(t.endpoint)).toContain('rejected it and says "the newsletter instead"');
  expect(await tideAlerts()).toBe(false);
});

test('a site allowed for one task still asks before sending, and asks again in the next', async () => {
  t.endpoint.script(TICK, 'check checkbox "Weekly newsletter"', 'click button "Save"');
  await t.start('Turn everything on');
  await t.button('Allow this site for this task').click();
  await t.panel.getByText('sends a form').waitFor();
  expect(await t.page.getByLabel('Weekly newsletter').isChecked()).toBe(true);
  expect(await t.button('Allow').count()).toBe(0);
  await t.button('Stop').click();
  t.endpoint.script('uncheck checkbox "Tide alerts"');
  await t.start('Turn it off');
  await t.button('Approve').waitFor();
  expect(t.site.shop.preferences).toEqual(['Order updates']);
});

test("a question's answer reaches the planner", async () => {
  t.endpoint.script('ask "Which alert?"', 'done');
  await t.start('Turn on an alert');
  await t.panel.getByLabel('Your answer').fill('tides');
  await t.button('Send').click();
  expect(await t.ending()).toMatch(/^Done/);
  expect(lastBriefing(t.endpoint)).toContain('the user says "tides"');
});

test('a click of the user’s own pauses the task until Resume', async () => {
  let reply = (_text: string): void => {};
  t.endpoint.script(new Promise((resolve) => (reply = resolve)), 'fail "Enough."');
  await t.start('Turn on an alert');
  await expect.poll(() => t.endpoint.requests.length, { timeout: 10_000 }).toBe(1);
  await t.page.getByRole('heading').click();
  reply(TICK);
  await t.button('Resume').click();
  await t.ending();
  expect(lastBriefing(t.endpoint)).toContain('the user worked in the page');
});

test('a failure says what was done, and a hint runs it again with both', async () => {
  t.endpoint.script('click link "Orders"', 'fail "There is no rope."');
  await t.start('Archive the rope');
  expect(await t.ending()).toMatch(/There is no rope\.\s+It completed 1 step/);
  t.endpoint.script('fail "Still none."');
  await t.panel.getByLabel('Hint').fill('it is called a mooring line');
  await t.button('Try again').click();
  await t.panel.getByText('Still none.').waitFor();
  expect(lastBriefing(t.endpoint)).toContain(
    'Goal: Archive the rope\nHint: it is called a mooring line\nDid: click link "Orders"',
  );
  t.endpoint.script('done');
  await t.button('Take over').click();
  await t.button('Hand back').click();
  await t.panel.getByRole('heading', { name: 'Done' }).waitFor();
});

test('an attached file is offered to the planner, and one over the limit is refused', async () => {
  const attach = (name: string, bytes: number) =>
    t.panel.locator('[type=file]').evaluate(
      (input: HTMLInputElement, file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(file.bytes)], file.name));
        input.files = transfer.files;
        input.dispatchEvent(new Event('change'));
      },
      { name, bytes },
    );
  await attach('film.mp4', 25_000_001);
  expect(await t.panel.getByRole('alert').innerText()).toBe('film.mp4 is larger than the limit of 25 MB.');
  await attach('notes.txt', 5);
  await t.button('Remove notes.txt').waitFor();
  t.endpoint.script('done');
  await t.start('Upload my notes');
  await t.ending();
  expect(lastBriefing(t.endpoint)).toContain('Attached: "notes.txt"\n');
});

test('a panel that goes in mid-step lets go of the tab, and reports the step once', async () => {
  await t.page.route('**/settings', () => {}, { times: 1 });
  t.endpoint.script('click button "Save"');
  await t.start('Save');
  await Promise.all([t.page.waitForRequest('**/settings'), t.button('Approve').click()]);
  await t.panel.reload();
  const detaching = t.panel.evaluate(async () => {
    const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
    await chrome.debugger.detach({ tabId: tab?.id });
  });
  await expect(detaching).rejects.toThrow('not attached');
  expect(await t.panel.getByRole('region', { name: 'interrupted' }).innerText()).toContain('button "Save"');
  await t.panel.reload();
  await t.button('Start').waitFor();
  expect(await t.panel.getByText('interrupted').count()).toBe(0);
});
