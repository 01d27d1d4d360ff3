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
  if (Number(style.opacity) < 0.02) return true;
  if (box.width <= 1 && style.overflowX !== 'visible' && style.display !== 'inline') return true;
  if (box.height <= 1 && style.overflowY !== 'visible' && style.display !== 'inline') return true;
  if (style.position !== 'static' && /^rect\([01]px, [01]px, [01]px, [01]px\)/.test(style.clip)) return true;
  if (/^(inset\((50|100)%|circle\(0(px|%))[ )]?/.test(style.clipPath)) return true;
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
  return background === undefined || !blendsIn(style.color, background);
}

function blendsIn(colour: string, background: string): boolean {
  if (colour === background) return true;
  if (!colour.startsWith('rgb')) return false;
  const [front = [], back = []] = [colour, background].map((each) => each.match(/[\d.]+/g)?.map(Number));
  if ((front[3] ?? 1) < 0.02) return true;
  return background.startsWith('rgb(') && back.every((channel, index) => Math.abs(channel - (front[index] ?? 0)) < 8);
}

export function isShown(element: Element): boolean {
  if (!element.checkVisibility({ visibilityProperty: true })) return false;
  const box = element.getBoundingClientRect();
  return (
    !isSpeck(box) &&
    !isConcealed(box, getComputedStyle(element), { scrolled: box.left > -900 }) &&
    !isWrappedAway(element)
  );
}

/** A field keeps its own size inside a wrapper that is cut down to nothing. */
export function isWrappedAway(element: Element): boolean {
  const wrapper = element.parentElement;
  if (!wrapper || wrapper === document.body || !element.matches('input, textarea')) return false;
  return isSpeck(wrapper.getBoundingClientRect()) && getComputedStyle(wrapper).overflow === 'hidden';
}
