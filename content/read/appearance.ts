// Many pages give nothing a role. These recognise controls, icons, dialogs and messages by how they look.
import { elementAt } from '../dom.ts';
import type { Draft } from './build-tree.ts';

const MESSAGE = /(^|[\s_-])(error|invalid|danger|alert|flash|toast|snackbar|success)([\s_-]|$)/i;
const FRAMING = /(^|\s)(site-?|main-?|top-?)?(nav|navbar|navigation|sidebar|footer|breadcrumbs?)(\s|$)/i;

export function looksClickable(element: Element, cursor: string, parentCursor: string): boolean {
  // The cursor is inherited, so only the element where it starts counts.
  if (cursor !== parentCursor && /^(pointer|grab|move)$/.test(cursor)) return true;
  return element.hasAttribute('onclick') || element.getAttribute('draggable') === 'true';
}

export function looksLikeIcon(element: Element, box: DOMRect, style: CSSStyleDeclaration): boolean {
  if (box.width < 8 || box.height < 8 || box.width > 64 || box.height > 64) return false;
  if (/url/.test(style.backgroundImage + style.maskImage + style.content)) return true;
  return /^"./.test(getComputedStyle(element, '::before').content);
}

/** A fixed box that lies over the middle of the window, and not as the frame of a whole application. */
function looksLikeDialog(element: Element, box: DOMRect, style: CSSStyleDeclaration): boolean {
  if (style.position !== 'fixed' || box.width < 150 || box.height < 60) return false;
  if (element.querySelector('main, [role=main], [role=dialog], [role=menu], [role=listbox], dialog')) return false;
  const [x, y] = [innerWidth / 2, innerHeight / 2];
  if (!element.contains(elementAt(x, y))) return false;
  const fillsWindow = box.width > innerWidth * 0.95 && box.height > innerHeight * 0.95;
  return !fillsWindow || /^rgba.*, 0\.\d+\)$/.test(style.backgroundColor);
}

export function appearanceOf(element: Element, box: DOMRect, style: CSSStyleDeclaration): string | undefined {
  if (looksLikeDialog(element, box, style)) return 'dialog';
  if (element.ariaLive === 'assertive') return 'alert';
  // A longer id is a heading's slug, such as "handling-an-error".
  const words = `${element.getAttribute('class') ?? ''} ${element.id.split(/[-_]/).length < 3 ? element.id : ''}`;
  if (FRAMING.test(words)) return 'navigation';
  const message = element.ariaLive === 'polite' || MESSAGE.test(words);
  if (!message || box.height > 200 || element.querySelector('input, select, textarea')) return undefined;
  return /error|invalid|danger/i.test(words) ? 'alert' : 'status';
}

export function markRepeats(siblings: Draft[]): void {
  if (siblings.length < 2) return;
  const boxes = siblings.filter(({ children }) => children && children.length > 1);
  const build = ({ source }: Draft): string => `${source.nodeName} ${(source as Element).classList.item(0)}`;
  for (const alike of Map.groupBy(boxes, build).values()) {
    if (alike.length > 1) for (const box of alike) box.flags.push('repeated');
  }
}
