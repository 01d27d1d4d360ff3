import type { PageTable, Row } from '../../src/tools/table/table.ts';
import { ancestorOf, type Box, find, isHeading, textOf } from './boxes.ts';

/** A table before it is named and ranked. */
export interface Found extends Pick<PageTable, 'columns' | 'keys' | 'shape' | 'rows' | 'totals' | 'stated'> {
  box: Box;
  name?: string;
  /** How surely it is data, from 0 to 1. */
  weight: number;
}

function isLink({ element }: Box): boolean {
  return (
    element instanceof HTMLAnchorElement && /^(https?|file):/.test(element.href) && element.getAttribute('href') !== '#'
  );
}

function linkOf(box: Box): string | undefined {
  const title = find(box, isHeading);
  const link =
    (title && find(title, isLink)) ?? find(box, (inner) => isLink(inner) && textOf(inner) !== '') ?? find(box, isLink);
  return (link?.element as HTMLAnchorElement | undefined)?.href;
}

const origins = new WeakMap<Box, number>();

/** Where the content of the nearest scroller begins, from the top of the window. */
function originOf(box: Box | undefined): number {
  if (!box || box.element === document.scrollingElement) return -scrollY;
  const { element } = box;
  let origin = origins.get(box);
  if (origin !== undefined) return origin;
  const scrolls =
    element.scrollHeight > element.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(element).overflowY);
  origin = scrolls ? element.getBoundingClientRect().top - element.scrollTop : originOf(box.parent);
  origins.set(box, origin);
  return origin;
}

export function rowOf(box: Box, cells: string[]): Row {
  // A row with `display: contents` has no place of its own.
  const { element } = find(box, (inner) => inner.element.getClientRects().length > 0) ?? box;
  return { cells, link: linkOf(box), top: Math.round(element.getBoundingClientRect().top - originOf(box.parent)) };
}

/** Virtual lists reuse their elements, and move them into place in any order. */
export function inDrawnOrder(rows: Row[], sample: Box | undefined): Row[] {
  const isPlaced = sample && getComputedStyle(sample.element).position === 'absolute';
  return isPlaced ? rows.toSorted((a, b) => (a.top ?? 0) - (b.top ?? 0)) : rows;
}

const FRAMING =
  'nav, aside, body > header, footer, [role=navigation], [role=banner], [role=contentinfo], [role=complementary], [role=menu], [role=menubar], [role=tablist]';

export function isFraming(box: Box): boolean {
  const named = /(^|[\s_-])(nav|navbar|menu|footer|sidebar|breadcrumbs?|cookies?|pagination)(\s|$)/i;
  const frames = ({ element }: Box): boolean =>
    element.matches(FRAMING) ||
    (!element.matches('html, body') && named.test(`${element.id} ${element.getAttribute('class')}`));
  const nearest = ancestorOf(box, (outer) => frames(outer) || outer.element.matches('main, [role=main]'));
  return nearest !== undefined && !nearest.element.matches('main, [role=main]');
}
