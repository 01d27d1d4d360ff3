// Usage: tsx bench/reading/names.ts FOLDER, with web-platform-tests' accname/name pages in FOLDER.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { observeEach, pagesIn, share } from './observe-each.ts';

interface Case {
  expected: string;
  computed: string;
  /** Absent where `observe` does not list the element. */
  listed?: string;
}

async function bundleNaming(): Promise<string> {
  const entry = fileURLToPath(new URL('name-of.ts', import.meta.url));
  const lib = { entry, name: 'naming', formats: ['iife' as const] };
  const built = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });
  return (built as unknown as { output: [{ code: string }] }[])[0]?.output[0].code ?? '';
}

const content = await bundleNaming();
const cases: Case[] = [];
await observeEach(pagesIn(process.argv[2]), async ({ elements }, page) => {
  await page.addScriptTag({ content });
  const found = await page.evaluate((elements) => {
    const { naming } = globalThis as unknown as { naming: typeof import('./name-of.ts') };
    const listed = new Map(elements.map(({ selector, name }) => [document.querySelector(selector), name]));
    return [...document.querySelectorAll('[data-expectedlabel]')].map((element) => ({
      expected: element.getAttribute('data-expectedlabel') ?? '',
      computed: naming.nameOf(element),
      listed: listed.get(element),
    }));
  }, elements);
  cases.push(...found);
});

// As in the suite's own harness, only ASCII white space is folded.
const fold = (text: string): string => text.replace(/[\t\n\f\r ]+/g, ' ').replace(/^ | $/g, '');
const misses = (kind: 'computed' | 'listed'): Case[] =>
  cases.filter((each) => fold(each[kind] ?? each.expected) !== fold(each.expected));
for (const miss of new Set([...misses('computed'), ...misses('listed')])) console.log(JSON.stringify(miss));
const listed = cases.filter((each) => each.listed !== undefined).length;
console.log(`Computed as expected: ${share(cases.length - misses('computed').length, cases.length)}`);
console.log(`Listed by observe as expected: ${share(listed - misses('listed').length, listed)}`);
