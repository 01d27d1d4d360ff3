import { tidy } from '../../src/page/words.ts';
import { parseAmount } from '../../src/tools/table/amount.ts';
import { childrenOf } from '../dom.ts';
import { isSecret } from '../read/secrets.ts';
import { checkedState, fieldValue, MASK } from '../read/state.ts';
import { isConcealed } from '../read/visibility.ts';

/** What is drawn of an element. Styles are asked for once, here, and the later passes read only this. */
export interface Box {
  element: Element;
  parent?: Box;
  parts: (Box | string)[];
  boxes: Box[];
  inline: boolean;
  /** How many boxes it is made of. */
  size: number;
  /** The last heading before it. */
  heading?: Box;
}

const SKIPPED = /^(script|style|noscript|template|head|svg|iframe|video|audio|canvas|datalist|tiller-highlight)$/;
const MAX_DEPTH = 400;
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹';

function shownValue(field: Element): string {
  if (field.matches('[type=checkbox], [type=radio]')) return checkedState(field) === 'checked' ? '✓' : '';
  return isSecret(field) ? MASK : fieldValue(field);
}

function isHidden(element: Element, style: CSSStyleDeclaration): boolean {
  if (style.display === 'none' || style.visibility === 'collapse') return true;
  // Rows that fade in as they are scrolled to are there all the same.
  const mayClip = style.overflow !== 'visible' || style.position === 'absolute';
  if (!mayClip || style.opacity === '0' || style.display === 'contents' || element.matches('html, body')) return false;
  return style.position !== 'fixed' && isConcealed(element.getBoundingClientRect(), style, { scrolled: true });
}

function isFormerPrice(element: Element, style: CSSStyleDeclaration): boolean {
  if (!style.textDecorationLine.includes('line-through') || !parseAmount(element.textContent)?.isMoney) return false;
  return [
    element.previousSibling,
    element.nextSibling,
    element.previousElementSibling,
    element.nextElementSibling,
  ].some((other) => parseAmount(tidy(other?.textContent ?? ''))?.isMoney);
}

/** A price that is drawn in pieces, without its decimal mark, has a whole twin beside it for screen readers. */
function spokenTwin(element: Element): string | undefined {
  if (element.ariaHidden !== 'true' || element.childElementCount < 2) return undefined;
  const twin = element.previousElementSibling ?? element.nextElementSibling;
  return twin && /\d/.test(twin.textContent) && isHidden(twin, getComputedStyle(twin)) ? twin.textContent : undefined;
}

/** Every drawn box of the document, parents first. */
export function readBoxes(): Box[] {
  const all: Box[] = [];
  let heading: Box | undefined;
  function visit(element: Element, parent: Box | undefined, depth: number): Box | undefined {
    if (SKIPPED.test(element.localName) || depth > MAX_DEPTH) return undefined;
    const style = getComputedStyle(element);
    if (isHidden(element, style) || isFormerPrice(element, style)) return undefined;
    const inline = /^(inline|contents|ruby)/.test(style.display) && element.localName !== 'br';
    const box: Box = { element, parent, parts: [], boxes: [], inline, size: 1, heading };
    all.push(box);
    const own = element.matches('input, select, textarea') ? shownValue(element) : spokenTwin(element);
    const closed = element.matches('details:not([open])');
    if (own !== undefined) box.parts.push(own);
    for (const node of own === undefined ? childrenOf(element) : []) {
      if (closed && node.nodeName !== 'SUMMARY') continue;
      // A footnote's number must not become a digit of the figure before it.
      if (node instanceof Text && style.visibility === 'visible')
        box.parts.push(
          style.verticalAlign === 'super' ? node.data.replace(/\d/g, (digit) => RAISED.charAt(+digit)) : node.data,
        );
      if (!(node instanceof Element) || (node.localName === 'sup' && node.querySelector('a'))) continue;
      const child = visit(node, box, depth + 1);
      if (!child) continue;
      box.parts.push(child);
      box.boxes.push(child);
      box.size += child.size;
    }
    if (isHeading(box)) heading = box;
    return box;
  }
  visit(document.documentElement, undefined, 0);
  return all;
}

export function isHeading({ element }: Box): boolean {
  return /^h[1-6]$/.test(element.localName) || element.role === 'heading';
}

function rawText(part: Box | string): string {
  if (typeof part === 'string') return part;
  const text = part.parts.map(rawText).join('');
  return part.inline ? text : ` ${text} `;
}

export function textOf(...parts: (Box | string)[]): string {
  return tidy(
    parts
      .map(rawText)
      .join('')
      .replace(/[\p{Co}\u00ad]/gu, ''),
  );
}

export function find(box: Box, test: (box: Box) => boolean): Box | undefined {
  if (test(box)) return box;
  for (const child of box.boxes) {
    const found = find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** A cell that shows only an icon says what the icon is called. */
export function cellText(box: Box): string {
  const nameOf = ({ element }: Box): string =>
    element.matches('input, button')
      ? ''
      : (element.getAttribute('alt') ?? element.ariaLabel ?? element.getAttribute('title') ?? '');
  const text = textOf(box);
  const icon = text ? undefined : find(box, (inner) => nameOf(inner) !== '');
  return icon ? tidy(nameOf(icon)) : text;
}

export function ancestorOf(box: Box | undefined, test: (box: Box) => boolean): Box | undefined {
  let at = box;
  while (at && !test(at)) at = at.parent;
  return at;
}
