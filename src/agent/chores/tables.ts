import filenamify from 'filenamify/browser';
import { stringToBase64 } from 'uint8array-extras';
import { siteOf } from '../../page/site.ts';
import { fold, holds, quote } from '../../page/words.ts';
import { collect, type TableSource } from '../../tools/table/collect.ts';
import { readCsv, toCsv } from '../../tools/table/csv.ts';
import { describeTable } from '../../tools/table/describe.ts';
import { filter } from '../../tools/table/filter.ts';
import { aggregate, count, extreme, sort } from '../../tools/table/operations.ts';
import { counted, type Table } from '../../tools/table/table.ts';
import { type Attachment, bytesOf } from '../attachment.ts';
import { failure } from '../browser.ts';
import type { Desk, Report, Sheet } from '../desk.ts';
import type { Step } from '../step.ts';

function sizeOf({ rows, incomplete }: Table): string {
  return counted(rows.length, 'row') + (incomplete ? `, but some may be missing: ${incomplete}` : '');
}

/** The page's tables. Turning a page passes the gate like any click, but is not a step of its own. */
export function sourceOf(desk: Desk): TableSource {
  const { browser, reader } = desk.task;
  return {
    tables: (shape) => reader.tables(shape),
    scroll: (entry, to) => reader.scroll(entry, to),
    snapshot: () => browser.snapshot(),
    async click(target) {
      const page = await browser.snapshot();
      const step = { action: 'click', target: page.entries.find(({ id }) => id === target.id) ?? target } as const;
      const refusal = (await desk.gate.admits(page, step)) ? undefined : await desk.executor.ask(page, step, []);
      return refusal ? failure(refusal) : browser.perform(step);
    },
  };
}

export async function extract(desk: Desk, wanted = ''): Promise<Report> {
  const files = desk.task.files?.filter(({ name }) => /\.(csv|tsv|txt)$/i.test(name)) ?? [];
  const named = files.find(({ name }) => holds(fold(wanted), fold(name)));
  const file = named ?? (files.length === 1 && /\b(csv|attach\w*)\b/i.test(wanted) ? files[0] : undefined);
  if (!file && /\.(csv|tsv|xlsx?)$/i.test(wanted))
    return { error: `${quote(wanted)} is not among the attached CSV files` };

  const { url } = desk;
  const read = file ? readCsv(bytesOf(file), file.name) : await collect(sourceOf(desk), wanted);
  if ('error' in read) return read;
  const table = 'table' in read ? read.table : read;
  const text = table.rows.flatMap(({ cells }) => cells).join(' ');
  if (file) desk.gate.provenance.addUserText(text);
  else desk.gate.provenance.addText(siteOf(url), text);
  await desk.show({ table, origin: file ? undefined : { url, whole: table } });
  return { text: describeTable(table), detail: sizeOf(table) };
}

export async function rearrange(
  desk: Desk,
  sheet: Sheet,
  step: Extract<Step, { action: 'filter' | 'sort' }>,
): Promise<Report> {
  const changed =
    step.action === 'sort'
      ? sort(sheet.table, step.column, step.direction)
      : filter(sheet.table, step.column, step.operator, step.value);
  if ('error' in changed) return changed;
  await desk.show({ ...sheet, table: changed.table });
  return {
    text: [describeTable(changed.table), ...changed.notes].join('\n'),
    detail: [`${sizeOf(changed.table)}.`, ...changed.notes].join(' '),
  };
}

export function workOut(
  desk: Desk,
  { table }: Sheet,
  step: { action: 'count' } | Extract<Step, { action: 'sum' | 'average' | 'least' | 'greatest' }>,
): Report {
  const { action } = step;
  const ofColumn = (column: string) =>
    action === 'least' || action === 'greatest'
      ? extreme(table, action, column)
      : aggregate(table, action === 'sum' ? action : 'average', column);
  const result = 'column' in step ? ofColumn(step.column) : count(table);
  if ('error' in result) return result;
  desk.finding = result.text;
  return { text: result.text, detail: result.text };
}

export function csvFile(table: Table, wanted?: string): Attachment {
  const given = (wanted || table.name).replace(/\.csv$/i, '').trim() || 'table';
  const name = `${filenamify(given, { replacement: '-', maxLength: 80 })}.csv`;
  return { name, type: 'text/csv', base64: stringToBase64(toCsv(table)) };
}

export async function save({ task }: Desk, { table }: Sheet, wanted?: string): Promise<Report> {
  const file = csvFile(table, wanted);
  await task.emit({ type: 'file', file });
  return { text: `saved ${quote(file.name)}.`, detail: sizeOf(table) };
}
