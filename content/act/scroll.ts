import { elementAt, lineageOf, nextFrame } from '../dom.ts';
import { draftOf, elementOf } from '../read/ids.ts';

/** Less than all, so that nothing hides under a sticky bar between two looks. */
const PAGE_SHARE = 0.85;

function scrolls(element: Element): boolean {
  if (element.scrollHeight <= element.clientHeight + 1) return false;
  return element === document.scrollingElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
}

function scrollerFor(id: string | undefined): Element | undefined {
  const element = id === undefined ? undefined : elementOf(id);
  if (element) {
    // A virtual list may hide its overflow and draw a scrollbar of its own.
    if (draftOf(id ?? '')?.flags.includes('scrolls')) return element;
    const inner = [...element.querySelectorAll(':scope > *, :scope > * > *')].slice(0, 50);
    return [element, ...inner, ...lineageOf(element)].find(scrolls);
  }
  const middle = elementAt(innerWidth / 2, innerHeight / 2);
  const around = middle ? lineageOf(middle) : [];
  const inDialog = middle?.closest('dialog, [role=dialog]');
  return (
    (inDialog ? around : around.toReversed()).find(scrolls) ??
    [...document.querySelectorAll('div, ul, main, section')].find(scrolls)
  );
}

export async function scroll(id: string | undefined, to: 'up' | 'down' | number): Promise<number | undefined> {
  const scroller = scrollerFor(id);
  if (!scroller) return undefined;
  const from = scroller.scrollTop;
  const distance = Math.min(scroller.clientHeight, innerHeight) * PAGE_SHARE;
  scroller.scrollTo({
    top: typeof to === 'number' ? to : from + (to === 'up' ? -distance : distance),
    behavior: 'instant',
  });
  if (scroller.scrollTop === from) return undefined;
  // One frame delivers the scroll event, and a virtual list draws its rows in the next.
  await nextFrame();
  await nextFrame();
  return from;
}
