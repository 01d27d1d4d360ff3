import { factIn } from '../../page/facts.ts';
import { siteOf } from '../../page/site.ts';
import { clip, quote } from '../../page/words.ts';
import { counted, distinctNames, type Row } from '../../tools/table/table.ts';
import type { Desk, Report } from '../desk.ts';

const MAX_TABS = 20;
const MAX_FACTS = 6;

/** Puts the same facts from each open tab in one table. A fact that a page does not state stays empty. */
export async function compare(desk: Desk, wanted: string): Promise<Report> {
  const { reader, countTokens } = desk.task;
  const facts = wanted
    .split(/,| and /)
    .map((fact) => fact.trim())
    .filter(Boolean);
  if (facts.length === 0 || facts.length > MAX_FACTS)
    return { error: `name one to ${MAX_FACTS} facts, with commas between them` };
  const open = await reader.openTabs();
  const forbidden = await Promise.all(open.map(({ url }) => desk.gate.isForbidden(url)));
  const tabs = open.filter((_, index) => !forbidden[index]);
  if (tabs.length < 2) return { error: 'only one web page is open in this window' };
  if (tabs.length > MAX_TABS)
    return {
      error: `${tabs.length} pages are open, and the limit is ${MAX_TABS}; the user can move those to compare to a window of their own`,
    };
  const list = tabs.map(({ title, url }) => `${title} (${siteOf(url)})`);
  const refusal = await desk.executor.ask(await desk.look(), { action: 'compare', text: wanted }, [], { list });
  if (refusal) return { error: refusal };

  const rows: Row[] = [];
  for (const tab of tabs) {
    const page = await reader.snapshotOf(tab);
    // The approval was for the site that the tab showed then.
    if (siteOf(page.url) !== siteOf(tab.url)) return { error: `${quote(tab.title)} went to another site meanwhile` };
    desk.gate.provenance.addPage(page);
    rows.push({
      cells: [page.title, ...facts.map((fact) => factIn(page, fact) ?? ''), siteOf(page.url)],
      link: page.url,
    });
  }
  const columns = distinctNames(['Page', ...facts, 'Source']);
  await desk.show({ table: { name: 'Comparison', columns, rows } });
  const lines = [columns, ...rows.map(({ cells }) => cells)].map(
    (cells) => `- ${cells.map((cell) => quote(clip(cell, 50))).join(' ')}`,
  );
  while (countTokens(lines.join('\n')) > desk.viewing.budget) lines.pop();
  return { text: `Table of ${counted(rows.length, 'tab')}:\n${lines.join('\n')}`, detail: counted(rows.length, 'tab') };
}
