// Usage: tsx bench/reading/pages.ts FOLDER, with saved pages and their subgoals.json in FOLDER.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Locator, Page } from 'playwright-core';
import { CONTROLS } from '../../src/page/roles.ts';
import { observeEach, pagesIn, share } from './observe-each.ts';

type Role = Parameters<Page['getByRole']>[0];

const folder = process.argv[2] ?? '';
const urls = pagesIn(folder);
const subgoals: { page: string; selectors: string[] }[] = JSON.parse(
  readFileSync(path.join(folder, 'subgoals.json'), 'utf8'),
);

/** The start tags of the elements that are not listed. A label, or a wrapper of just one link or button, counts as that control. */
function unlisted(locator: Locator, selectors: string[]): Promise<string[]> {
  return locator.evaluateAll((elements, selectors) => {
    const listed = new Set(selectors.map((selector) => document.querySelector(selector)));
    const ONLY_CONTROL = ':scope > :is(a, button):only-child';
    return elements
      .filter((element) => !listed.has(element))
      .filter(
        (element) =>
          !listed.has((element as HTMLLabelElement).control ?? element.querySelector(ONLY_CONTROL) ?? element),
      )
      .map((element) => element.outerHTML.slice(0, 160));
  }, selectors);
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const rows: Record<string, Record<string, number>> = {};
await observeEach(urls, async ({ url, elements, tokens, ms }, page) => {
  const name = path.basename(url);
  const playwrightMs = await timed(() => page.ariaSnapshot({ mode: 'ai' }));
  const selectors = elements.map(({ selector }) => selector);
  const wanted = subgoals.filter((subgoal) => subgoal.page === name).flatMap((subgoal) => subgoal.selectors);
  const labelled = page.locator(`css=${wanted.join(', ') || ':not(*)'}`);
  const byRole = [...CONTROLS]
    .filter((role) => role !== 'option')
    .map((role) => page.getByRole(role as Role, { name: /\S/ }))
    .reduce((all, one) => all.or(one))
    .filter({ visible: true });
  const [missed, missedByRole] = [await unlisted(labelled, selectors), await unlisted(byRole, selectors)];
  for (const tag of missed) console.log(`${name} lacks ${tag}`);
  if (process.argv.includes('--verbose')) for (const tag of missedByRole) console.log(`${name} leaves out ${tag}`);
  const loose = await page.evaluate(
    (selectors) => selectors.filter((selector) => document.querySelectorAll(selector).length !== 1).length,
    selectors,
  );
  rows[name] = {
    tokens,
    ms: Math.round(ms),
    playwrightMs,
    elements: elements.length,
    loose,
    labelled: await labelled.count(),
    missed: missed.length,
    byRole: await byRole.count(),
    missedByRole: missedByRole.length,
  };
});

console.table(rows);
const sum = (column: string): number => Object.values(rows).reduce((total, row) => total + (row[column] ?? 0), 0);
console.log(`Labelled controls listed: ${share(sum('labelled') - sum('missed'), sum('labelled'))}`);
console.log(`Playwright's named controls listed: ${share(sum('byRole') - sum('missedByRole'), sum('byRole'))}`);
console.log(`Selectors that match one element: ${share(sum('elements') - sum('loose'), sum('elements'))}`);
console.log(`Time: ${sum('ms')} ms, and ${sum('playwrightMs')} ms for Playwright's snapshot`);
