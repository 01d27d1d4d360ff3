import { expect, test } from 'vitest';
import { pagePassages, renderPassages } from '../../src/page/passages.ts';
import { findPassages, sourceOf } from '../../src/tools/read/find-passages.ts';
import { pdfPassages } from '../../src/tools/read/pdf.ts';
import { summarise } from '../../src/tools/read/summarise.ts';
import { countTokens, link, node, pageOf, row, text } from '../support/pages.ts';
import { pdfOf } from '../support/pdf.ts';
import { ok } from '../support/tables.ts';

const filler = Array.from({ length: 3000 }, (_, at) => text(`Acme wrote filler sentence number ${at} here.`));
const fact = text('Parcels are shipped within 14 days.');
const passages = pagePassages(pageOf([...filler, node('heading', 'Delivery'), fact]));
const ask = (goal: string, all = passages, budget = 200) => findPassages(all, { goal, budget, countTokens });

test('a passage is found at the end of a long page, with the node that it starts at', async () => {
  const page = pageOf([...filler, node('table', '', [row(text('City'), text('Fee')), row(text('Oslo'), text('$9'))])]);
  const id = page.entries.find(({ name }) => name === 'Oslo')?.id;
  expect((await ask('What is the fee for Oslo?', pagePassages(page)))[0]).toMatchObject({
    id,
    heading: 'City | Fee',
    text: 'Oslo | $9',
  });
  expect(renderPassages(await ask('How fast is shipping?'))).toContain(fact.name);
});

test('a word that the whole page shares with the question is no answer', async () => {
  expect(await ask('Who is the founder of Acme?')).toEqual([]);
});

test('passages keep to any budget', async () => {
  for (const budget of [15, 100, 1000]) {
    const found = await ask('filler sentence', passages, budget);
    expect(found).not.toEqual([]);
    expect(countTokens(renderPassages(found))).toBeLessThanOrEqual(budget);
  }
});

test('text without full stops or spaces is searched to its end', async () => {
  const all = pagePassages(
    pageOf([text(`${'word '.repeat(2000)}zebra`), node('heading', '案内'), text('当店の営業時間は九時からです。')]),
  );
  expect(renderPassages(await ask('zebra', all, 500))).toContain('zebra');
  expect(renderPassages(await ask('営業時間は？', all))).toContain('九時');
});

test('embeddings find a passage that shares no word with the question', async () => {
  const all = [
    { heading: '', text: 'We are closed on Sundays.' },
    { heading: '', text: 'It costs $5.' },
  ];
  const embed = async (texts: string[]) =>
    texts.map((words) => (/price|costs/.test(words) ? Float32Array.of(1, 0) : Float32Array.of(0, 1)));
  expect(
    await findPassages(
      all,
      { goal: 'price', budget: 100, countTokens },
      { embed, signal: new AbortController().signal },
    ),
  ).toEqual([all[1]]);
});

test('an answer has a source only if a passage holds its figures', () => {
  expect(sourceOf('They ship parcels within 14 days', passages.slice(-3))?.text).toContain(fact.name);
  expect(sourceOf('They ship parcels within 30 days', passages.slice(-3))).toBeUndefined();
});

test('a summary takes sentences of the content, in order and within the budget', () => {
  const lead = 'Honey bees live in large colonies around one queen.';
  const page = pageOf([
    node('navigation', '', [link('Read all our honey bee colony offers today.')]),
    text(lead),
    ...filler.slice(0, 50),
  ]);
  const summary = summarise(pagePassages(page), { budget: 60, countTokens });
  expect(summary[0]?.text).toBe(lead);
  expect(countTokens(renderPassages(summary))).toBeLessThanOrEqual(60);
});

test('a PDF gives passages with their page numbers', async () => {
  const all = ok(await pdfPassages(pdfOf(['Welcome.', 'The warranty lasts two years.'])));
  expect(renderPassages(await ask('How long is the warranty?', all))).toBe('page 2: "The warranty lasts two years."');
});

test('a PDF that cannot be read says why', async () => {
  const key = `<${'0'.repeat(64)}>`;
  const locked = pdfOf(
    ['Secret'],
    `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<00> <00>]`,
  );
  expect(await pdfPassages(locked)).toEqual({ error: 'This PDF needs a password.' });
  expect(await pdfPassages(pdfOf(['']))).toEqual({ error: expect.stringContaining('scan') });
  expect(await pdfPassages(new TextEncoder().encode('<html>'))).toEqual({ error: expect.stringContaining('damaged') });
});
