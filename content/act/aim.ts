import type { Aim, AimOptions, Point } from '../../src/browser/content-api.ts';
import { clip, quote } from '../../src/page/words.ts';
import { boxOf, elementAt, labelsOf, lineageOf, nextFrame, rectsOf } from '../dom.ts';
import { shownText } from '../read/accessible-name.ts';
import { draftOf, elementOf } from '../read/ids.ts';
import { isDisabled } from '../read/state.ts';
import { isShown, standInFor } from '../read/visibility.ts';

const INTERACTIVE = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]';
const SPOTS = [0.5, 0.2, 0.8, 0.05, 0.95];

/** What is drawn for a node: itself, or what stands in for it. */
export function surfaceOf(id: string): Node | undefined {
  const source = draftOf(id)?.source;
  return source instanceof Element && !isShown(source) ? (standInFor(source) ?? source) : source;
}

/** Whether a press on `hit` reaches the node, and nothing else that would act on it. */
export function reaches(id: string, hit: Element | null, passing = false): boolean {
  const [element, surface] = [elementOf(id), surfaceOf(id)];
  if (!hit || !element || !surface) return false;
  const own: Node[] = [element, surface, ...labelsOf(element)];
  const lineage = lineageOf(hit);
  const depth = lineage.findIndex((ancestor) => own.includes(ancestor));
  if (depth >= 0) {
    const between = element.role === 'combobox' || passing ? [] : lineage.slice(0, depth);
    return !between.some((part) => part.matches(INTERACTIVE));
  }
  const around = lineageOf(element);
  if (getComputedStyle(element).pointerEvents === 'none' && around.slice(1, 4).includes(hit))
    return !hit.matches('body, html');
  // A field's own placeholder, or the box drawn for a checkbox, often lies over it.
  const wrapper = around.slice(1, 4).find((ancestor) => lineage.includes(ancestor));
  const snug = wrapper && !wrapper.matches('body, html') && boxOf(wrapper).height < 80 && boxOf(hit).height < 80;
  return Boolean(snug) && element.matches('input, textarea') && !hit.closest(INTERACTIVE);
}

function describeCover(hit: Element | null): string {
  if (!hit) return 'is out of view';
  const floating = (element: Element): boolean => /fixed|absolute|sticky/.test(getComputedStyle(element).position);
  const cover = lineageOf(hit).findLast(floating) ?? hit;
  const text = cover.matches('html, body') ? '' : clip(shownText(cover), 80);
  return `is covered by ${text ? quote(text) : 'an overlay'}`;
}

function pointsIn(node: Node, height: number): Point[] {
  return rectsOf(node).flatMap((rect) => {
    const [left, right] = [Math.max(rect.left, 0), Math.min(rect.right, innerWidth)];
    const [top, bottom] = [Math.max(rect.top, 0), Math.min(rect.bottom, innerHeight)];
    if (right - left < 1 || bottom - top < 1) return [];
    return [height, 0.1, 0.9].flatMap((down) =>
      SPOTS.map((across) => ({ x: left + (right - left) * across, y: top + (bottom - top) * down })),
    );
  });
}

export async function aim(id: string, { scroll, passing, height = 0.5 }: AimOptions): Promise<Aim> {
  const [element, surface] = [elementOf(id), surfaceOf(id)];
  if (!element || !surface) return { gone: true };
  if (!passing && isDisabled(element)) return { blocked: 'is disabled' };
  if (scroll) lineageOf(surface)[0]?.scrollIntoView({ block: scroll, inline: 'nearest', behavior: 'instant' });

  const before = boxOf(surface);
  await nextFrame();
  if (!element.isConnected) return { gone: true };
  const after = boxOf(surface);
  if (Math.hypot(after.x - before.x, after.y - before.y, after.height - before.height) > 1)
    return { blocked: 'keeps moving' };

  const points = pointsIn(surface, height);
  const point = points.find(({ x, y }) => reaches(id, elementAt(x, y), passing));
  if (point) return { point };
  return { blocked: describeCover(points[0] ? elementAt(points[0].x, points[0].y) : null) };
}

export function aimThrough(frameId: string, inner: Point): Aim {
  const frame = elementOf(frameId);
  if (!frame) return { gone: true };
  const box = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = box.width / frame.offsetWidth;
  const x = box.left + (frame.clientLeft + Number.parseFloat(paddingLeft) + inner.x) * scale;
  const y = box.top + (frame.clientTop + Number.parseFloat(paddingTop) + inner.y) * scale;
  const hit = elementAt(x, y);
  return hit === frame ? { point: { x, y } } : { blocked: describeCover(hit) };
}
