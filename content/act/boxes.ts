// One value may be split over several boxes: a code's digits, or a date's segments.
import type { Box } from '../../src/browser/content-api.ts';
import { boxOf, lineageOf } from '../dom.ts';
import { segmentsOf } from '../read/role.ts';
import { isShown } from '../read/visibility.ts';

export const TYPED = /^(text|search|email|url|tel|password|number)$/;

function lengthOf(box: HTMLInputElement): number {
  if (box.maxLength > 0 && box.maxLength <= 6) return box.maxLength;
  return boxOf(box).width <= 64 ? 1 : 0;
}

/** The row of small boxes that starts at this one, with no label between them. */
function rowFrom(first: Element): HTMLInputElement[] {
  if (!(first instanceof HTMLInputElement) || lengthOf(first) === 0) return [];
  const row = lineageOf(first)
    .slice(1, 4)
    .find((wrapper) => wrapper.querySelectorAll('input').length > 1);
  const inputs = [...(row?.querySelectorAll('input') ?? [])].filter(
    (input) => TYPED.test(input.type) && isShown(input),
  );
  const boxes = inputs.slice(inputs.indexOf(first));
  const end = boxes.findIndex((box) => {
    const between = new Range();
    between.setStartAfter(first);
    between.setEndAfter(box);
    return lengthOf(box) === 0 || /\p{L}/u.test(between.toString());
  });
  return end < 0 ? boxes : boxes.slice(0, end);
}

export function boxesFrom(element: Element): HTMLElement[] {
  return element.role === 'group' ? segmentsOf(element) : rowFrom(element);
}

/** Labels are in the page's language, so a segment's range speaks where they don't. */
function unitOf(segment: Element): Box['unit'] {
  const label = `${segment.ariaLabel} ${segment.getAttribute('data-type')}`;
  const max = Number(segment.ariaValueMax);
  if (/period|meridiem|am.?pm/i.test(label)) return 'period';
  if (/second/i.test(label)) return 'second';
  if (/hour/i.test(label) || max === 23) return 'hour';
  if (max === 59) return 'minute';
  if (max >= 1000) return 'year';
  return max > 12 ? 'day' : 'month';
}

export function describeBox(box: HTMLElement): Box {
  if (box instanceof HTMLInputElement) return { length: lengthOf(box), value: box.value };
  const unit = unitOf(box);
  const value =
    unit === 'period'
      ? box.textContent?.match(/[ap]/i)?.[0]?.toLowerCase()
      : (box.textContent?.match(/\d+/)?.[0] ?? box.ariaValueNow);
  return { length: unit === 'year' ? 4 : 2, value: value ?? '', unit };
}
