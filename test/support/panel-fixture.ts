import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest';
import { type PracticeSite, servePractice } from '../../src/cli/practice/serve.ts';
import { newShop } from '../../src/cli/practice/shop.ts';
import { openTiller, type Tiller } from './panel.ts';
import { type ScriptedEndpoint, scriptedEndpoint } from './scripted-endpoint.ts';

export type Fixture = Tiller & { site: PracticeSite; endpoint: ScriptedEndpoint; out: string };

/** One browser for a file's tests, each of which begins on a fresh shop's Settings page. */
export function panelFixture(planner?: string): Fixture {
  const fixture = {} as Fixture;
  beforeAll(async () => {
    const [site, endpoint] = await Promise.all([servePractice(), scriptedEndpoint()]);
    const options = planner ? [planner] : [endpoint.url, '--model', 'scripted'];
    const out = await mkdtemp(path.join(tmpdir(), 'tiller-out-'));
    Object.assign(fixture, { site, endpoint, out }, await openTiller(site.url, '--out', out, '--planner', ...options));
  });
  beforeEach(async () => {
    Object.assign(fixture.site.shop, newShop());
    await fixture.page.goto(`${fixture.site.url}settings`);
    await fixture.showTab('Run');
  });
  afterEach(async () => {
    if (await fixture.button('Stop').isVisible()) await fixture.button('Stop').click();
  });
  afterAll(async () => {
    fixture.site.close();
    fixture.endpoint.close();
    expect(await fixture.close()).toBe(0);
    await rm(fixture.out, { recursive: true });
  });
  return fixture;
}

/** Approves whatever is asked until the task ends, and gives its ending. */
export async function approveAll({ button, panel, ending }: Tiller): Promise<string> {
  const ended = panel.locator('[aria-live] .card');
  while (true) {
    await button('Approve').or(ended).waitFor();
    if (await ended.isVisible()) return ending();
    await button('Approve').click();
  }
}

/** All that the planner was sent in its last turn. */
export function lastBriefing({ requests }: ScriptedEndpoint): string {
  return requests.at(-1)?.messages.at(-1)?.content ?? '';
}
