import type { Table } from '../../src/tools/table/table.ts';

export function tableOf(columns: string[], rows: string[][], locale?: string): Table {
  return { name: 'Orders', columns, rows: rows.map((cells) => ({ cells })), locale };
}

export const columnOf = (cells: string[], locale?: string): Table =>
  tableOf(
    ['Value'],
    cells.map((cell) => [cell]),
    locale,
  );

export function ok<Value extends object>(result: Value | { error: string }): Value {
  if ('error' in result) throw new Error(result.error);
  return result;
}
