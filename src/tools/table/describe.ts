import { clip, quote } from '../../page/words.ts';
import { counted, type Row, type Table } from './table.ts';

/** As many quoted texts as fit in about `room` characters. */
function quoteSome(texts: string[], each: number, room: number): string {
  let line = '';
  for (const [index, text] of texts.entries()) {
    const next = quote(clip(text, each));
    if (line && line.length + next.length > room) return `${line} +${texts.length - index} more`;
    line += line ? ` ${next}` : next;
  }
  return line;
}

export function describeRow({ cells }: Row): string {
  return quoteSome(cells, 40, 110);
}

/** All that the planner reads of a table, whatever its size. */
export function describeTable({ name, columns, rows, incomplete }: Table): string {
  return [
    `Table ${quote(clip(name, 30))}: ${counted(rows.length, 'row')}`,
    ...(incomplete ? [`Rows may be missing: ${incomplete}.`] : []),
    `Columns: ${quoteSome(columns, 24, 150)}`,
    ...rows.slice(0, 1).map((row) => `First: ${describeRow(row)}`),
  ].join('\n');
}
