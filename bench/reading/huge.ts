// Usage: tsx bench/reading/huge.ts [SCALE]. Reads pages that are too large, too deep or never still.
import { openSite } from '../../test/support/site.ts';
import { observeEach } from './observe-each.ts';

const scale = Number(process.argv[2] ?? 1);
const times = (count: number, html: (index: number) => string): string =>
  Array.from({ length: count * scale }, (_, index) => html(index)).join('');

const PAGES = {
  elements: times(25_000, (index) => `<div><span>Row ${index}</span><a href="#${index}">Open</a><input></div>`),
  deep: `<body><script>let at = document.body;
    for (let i = 0; i < 1000; i++) (at = at.appendChild(document.createElement('div'))).append('Level ' + i)</script>`,
  options: `<select aria-label="Part">${times(10_000, (index) => `<option>Part ${index}`)}</select>`,
  text: `<p>${'five words of plain text '.repeat(200_000 * scale)}</p>`,
  restless: `${times(1000, () => '<p><button>0</button></p>')}<script>setInterval(() => {
    for (const row of [...document.querySelectorAll('p')].slice(0, 200)) row.innerHTML = '<button>' + Math.random()
  }, 20)</script>`,
};

// Tiller's first call into a page comes after the page's own parsing and layout, which are not its doing.
const WATCHER = `<script>globalThis.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries())).observe({ type: 'longtask' })</script>`;

const site = await openSite();
const only = process.argv[3]?.split(',');
const pages = Object.entries(PAGES).filter(([name]) => only?.includes(name) ?? true);
const names = new Map(pages.map(([name, html]) => [site.serve(WATCHER + html), name]));
await observeEach([...names.keys()], async ({ url, ms, tokens, elements }, page) => {
  const tasks = await page.evaluate<number[][]>(`tasks
    .filter(({ startTime }) => startTime > performance.getEntriesByType('navigation')[0].loadEventEnd)
    .map(({ duration }) => duration).sort((a, b) => b - a).slice(0, 3)`);
  console.log(
    `${names.get(url)}: ${ms} ms, ${tokens} tokens, ${elements.length} elements, longest tasks [${tasks}] ms`,
  );
}).finally(site.close);
