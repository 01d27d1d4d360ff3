import { isBlank, parseAmount } from './amount.ts';
import type { Row } from './table.ts';

const TOTAL =
  /^((grand |sub-? ?|sous-|page )?(totals?|totale|totaal|totalt)( (due|amount|général|general|for .+|\(.*\)))?|sum|summa|(gesamt|zwischen)?summe|(ins)?gesamt|suma|razem|итого|всего|合計|合计|总计|小計|합계|المجموع|الإجمالي|σύνολο)\s*:?$/iu;

/** Such a row holds its label and figures alone, unlike the row of a company that is called Total. */
function isTotal({ cells }: Row): boolean {
  const [label = '', ...rest] = cells.filter((cell) => !isBlank(cell));
  return TOTAL.test(label) && rest.length > 0 && rest.every((cell) => cell === label || parseAmount(cell));
}

/** Sets apart the rows that add up others, which a sum would count twice. */
export function splitTotals(all: Row[]): { rows: Row[]; totals: Row[] } {
  const totals = new Set(all.filter(isTotal));
  return { rows: all.filter((row) => !totals.has(row)), totals: [...totals] };
}
