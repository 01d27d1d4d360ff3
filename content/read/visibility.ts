import { labelsOf, lineageOf } from '../dom.ts';

/** What an element's ancestors mean for whether it can be seen. */
export interface Surroundings {
  /** Inside a scroller, anything may be brought into view. */
  scrolled: boolean;
  /** The colour behind the element, where that is certain. */
  background?: string;
}

export function isSpeck(box: DOMRect): boolean {
  return box.width <= 1 || box.height <= 1;
}

function isOutOfReach(box: DOMRect, style: CSSStyleDeclaration): boolean {
  if (box.width === 0 && box.height === 0) return false;
  if (style.position === 'fixed') {
    return box.right < 1 || box.bottom < 0 || box.left >= innerWidth || box.top > innerHeight;
  }
  if (box.bottom + scrollY < 0) return true;
  if (box.right > 0 && box.left < innerWidth) return false;
  const { scrollWidth, clientWidth } = document.documentElement;
  // A right-to-left page grows leftwards, and its scrollX is negative.
  const start = getComputedStyle(document.body).direction === 'rtl' ? clientWidth - scrollWidth : 0;
  return box.right + scrollX <= start - (box.width ? 0 : 1) || box.left + scrollX > start + scrollWidth;
}

/** True when neither the element nor anything in it can be seen, though it is laid out. */
export function isConcealed(box: DOMRect, style: CSSStyleDeclaration, around: Surroundings): boolean {
  if (style.opacity === '0') return true;
  if (box.width <= 1 && style.overflowX !== 'visible' && style.display !== 'inline') return true;
  if (box.height <= 1 && style.overflowY !== 'visible' && style.display !== 'inline') return true;
  if (style.position !== 'static') {
    if (/^rect\([01]px, [01]px, [01]px, [01]px\)/.test(style.clip)) return true;
    if (/^inset\((50|100)%\)/.test(style.clipPath)) return true;
  }
  return !(around.scrolled && style.position !== 'fixed') && isOutOfReach(box, style);
}

export function backgroundOf(style: CSSStyleDeclaration, around: Surroundings): string | undefined {
  if (style.backgroundImage !== 'none') return undefined;
  const colour = style.backgroundColor;
  if (colour !== 'rgba(0, 0, 0, 0)') return colour;
  // A positioned box may lie over a picture, or hold one behind its text.
  return style.position === 'static' ? around.background : undefined;
}

export function isLegible(style: CSSStyleDeclaration, background: string | undefined): boolean {
  if (style.visibility !== 'visible' || Number.parseFloat(style.fontSize) < 4) return false;
  if (Number.parseFloat(style.textIndent) < -900) return false;
  const { color } = style;
  return background === undefined || (color !== background && !/^rgba.*, 0\)$/.test(color));
}

export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const box = element.getBoundingClientRect();
  return !isSpeck(box) && !isConcealed(box, getComputedStyle(element), { scrolled: box.left > -900 });
}

/** Pages hide these fields and draw their own in their place: toggles, uploads, selects and code editors. */
const REDRAWN = 'input:is([type=checkbox], [type=radio], [type=file], [type=range], [role=combobox]), select, textarea';

/** What a person sees and clicks in place of a field that the page has hidden, if anything. */
export function standInFor(element: Element): Element | undefined {
  if (!element.matches(REDRAWN)) return undefined;
  const toggle = element.matches('[type=checkbox], [type=radio], [type=file]');
  // A named text area that is hidden is a form's store or a trap for bots, not an editor's input.
  if (!toggle && element.matches('[tabindex="-1"], [aria-hidden=true], textarea[name]')) return undefined;
  const box = element.getBoundingClientRect();
  const laidOut = element.checkVisibility({ visibilityProperty: true });
  if (laidOut && box.width > 8 && box.height > 8 && box.left > -900 && element.localName !== 'textarea') return element;
  const label = toggle ? labelsOf(element).find(isShown) : undefined;
  if (label || !laidOut || element.matches('select, [type=file]')) return label;
  return lineageOf(element)
    .slice(1, 4)
    .find((wrapper) => !wrapper.matches('body, html, form') && isShown(wrapper));
}
