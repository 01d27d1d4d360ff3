import { clip, tidy } from '../../src/page/words.ts';
import type { PageTable } from '../../src/tools/table/table.ts';
import { referencedBy } from '../dom.ts';
import { ancestorOf, readBoxes, textOf } from './boxes.ts';
import { readCards } from './cards.ts';
import { readGrids } from './grids.ts';
import { type Found, isFraming } from './row.ts';

const MAX_TABLES = 100;

function nameOf({ box, name }: Found): string {
  const caption = box.boxes.find(({ element }) => element.localName === 'caption');
  const labelled = box.element.matches('table, [role*=grid], [role=table]') ? box.element : box.parent?.element;
  const label = labelled && (labelled.ariaLabel ?? referencedBy(labelled, 'aria-labelledby')[0]?.textContent);
  const names = [name, caption && textOf(caption), label, box.heading && textOf(box.heading), document.title];
  return clip(tidy(names.find(Boolean) ?? ''), 100);
}

function localeOf({ box }: Found): string | undefined {
  const language = ancestorOf(box, ({ element }) => element.hasAttribute('lang'))?.element.getAttribute('lang');
  try {
    return language ? Intl.NumberFormat.supportedLocalesOf(language.replace('_', '-'))[0] : undefined;
  } catch {
    // Pages put anything in `lang`.
    return undefined;
  }
}

/** Several tables under one header, such as one for each year, are offered as a whole too. */
function join(parts: Found[]): Found[] {
  const [first] = parts;
  if (!first || parts.length < 3 || first.weight < 1) return [];
  const keys = [...new Set([...parts.flatMap((part) => part.keys), 'Group'])];
  const rows = parts.flatMap((part) => {
    const name = nameOf(part);
    const cellOf = (cells: string[], key: string): string =>
      cells[part.keys.indexOf(key)] ?? (key === 'Group' ? name : '');
    return part.rows.map((row) => ({ ...row, cells: keys.map((key) => cellOf(row.cells, key)) }));
  });
  return [
    { box: first.box, name: document.title, columns: keys, keys, shape: `${first.shape} joined`, rows, weight: 1 },
  ];
}

/** Many rows with several differing texts each make the main table. Long texts count for little more than short. */
function scoreOf(found: Found): number {
  const cells = found.rows.flatMap((row) => row.cells);
  const mass = [...new Set(cells)].reduce((sum, cell) => sum + Math.sqrt(Math.min(cell.length, 100)), 0);
  return (
    (mass + cells.filter(Boolean).length) *
    Math.log2(1 + Math.min(found.rows.length, 15)) *
    found.weight *
    (isFraming(found.box) ? 0.02 : 1)
  );
}

/** The tables and lists of this document, best first. A list of the given shape is found even if it has one card. */
export function readTables(shape?: string): PageTable[] {
  const boxes = readBoxes();
  const grids = readGrids(boxes);
  const joined = [...Map.groupBy(grids, (grid) => grid.shape).values()].flatMap(join);
  const cards = readCards(boxes, new Set(grids.map(({ box }) => box)), shape);
  const next = document.querySelector<HTMLAnchorElement>('a[rel~=next], link[rel~=next]')?.href;
  return [...grids, ...joined, ...cards]
    .map((found) => ({ found, score: scoreOf(found) }))
    .sort((a, b) => b.score - a.score)
    .filter(({ found }, rank) => rank < MAX_TABLES || found.shape === shape)
    .map(({ found }) => {
      const { box, weight, ...table } = found;
      return { ...table, name: nameOf(found), locale: localeOf(found), next };
    });
}
