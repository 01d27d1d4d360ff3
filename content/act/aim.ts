import type { Aim, AimOptions, Point } from '../../src/browser/content-api.ts';
import { clip, quote } from '../../src/page/words.ts';
import { boxOf, elementAt, labelsOf, lineageOf, nextFrame, rectsOf } from '../dom.ts';
import { shownText } from '../read/accessible-name.ts';
import { draftOf, elementOf } from '../read/ids.ts';
import { isKeyCatcher, standInFor } from '../read/stand-in.ts';
import { isDisabled } from '../read/state.ts';
import { isShown } from '../read/visibility.ts';

const INTERACTIVE = 'a[href], button, input, select, textarea, [role=button], [role=link], [role=checkbox]';
const SPOTS = [0.5, 0.2, 0.8, 0.05, 0.95];

/** What is drawn for a node: itself, or what stands in for it. */
export function surfaceOf(id: string): Node | undefined {
  const source = draftOf(id)?.source;
  return source instanceof Element && (!isShown(source) || isKeyCatcher(source))
    ? (standInFor(source) ?? source)
    : source;
}

const isPinned = (element: Element): boolean => /fixed|sticky/.test(getComputedStyle(element).position);

/** A row may be draggable only by a handle beside its text. */
function gripOf(element: Element): Element | undefined {
  const isGrip = (part: Element): boolean =>
    part.getAttribute('draggable') === 'true' || /grab|move|ns-resize/.test(getComputedStyle(part).cursor);
  const lineage = lineageOf(element);
  if (lineage.some(isGrip)) return undefined;
  for (const row of lineage.slice(0, 3)) {
    const grips = [...row.querySelectorAll('*')].filter((part) => isGrip(part) && !isGrip(part.parentElement ?? row));
    if (grips.length > 0) return grips.length === 1 ? grips[0] : undefined;
  }
  return undefined;
}

/** A field's own placeholder, or the box drawn for a checkbox, often lies over it. */
function isDressing(hit: Element, field: Element): boolean {
  if (!field.matches('input, textarea, [role=group]') || hit.closest(INTERACTIVE)) return false;
  const lineage = lineageOf(hit);
  const wrapper = lineageOf(field)
    .slice(1, 4)
    .find((ancestor) => lineage.includes(ancestor));
  if (!wrapper || wrapper.matches('body, html') || lineage.slice(0, lineage.indexOf(wrapper)).some(isPinned))
    return false;
  return boxOf(wrapper).height < 80 && boxOf(hit).height < 80;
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
  if (isDressing(hit, element)) return true;
  if (element.matches('a, button') || getComputedStyle(element).pointerEvents !== 'none') return false;
  return lineageOf(element).slice(1, 4).includes(hit) && !hit.matches('body, html');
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

export async function aim(id: string, { scroll, passing, grip, height = 0.5 }: AimOptions): Promise<Aim> {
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

  const handle = grip && gripOf(element);
  const [onHandle] = handle ? pointsIn(handle, 0.5) : [];
  if (handle && onHandle && handle.contains(elementAt(onHandle.x, onHandle.y))) return { point: onHandle };
  const points = pointsIn(surface, height);
  const point = points.find(({ x, y }) => reaches(id, elementAt(x, y), passing));
  if (point) return { point };
  const hit = points[0] ? elementAt(points[0].x, points[0].y) : null;
  const ignoresPointer =
    hit?.contains(element) && !hit.matches('html') && getComputedStyle(element).pointerEvents === 'none';
  return { blocked: ignoresPointer ? 'is disabled' : describeCover(hit) };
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
