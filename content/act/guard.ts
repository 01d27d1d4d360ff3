// The page can move or swap an element between aiming and pressing. A press that would land elsewhere is swallowed
// whole, which makes it safe to aim again.
import { elementAt } from '../dom.ts';
import { reaches } from './aim.ts';
import { markEffect, pointer } from './watch.ts';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

let guarding = new AbortController();
let blocked: boolean | undefined;

export function guard(id: string): boolean {
  wasBlocked();
  // A frame in another process learns of the pointer late, and until then a press would go to its parent.
  if (!reaches(id, elementAt(pointer.x, pointer.y))) return false;
  const check = (event: MouseEvent): void => {
    if (!event.isTrusted) return;
    blocked ??= !reaches(id, elementAt(event.clientX, event.clientY));
    if (!blocked) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const type of PRESS_EVENTS) addEventListener(type, check, { capture: true, signal: guarding.signal });
  markEffect(false);
  return true;
}

export function wasBlocked(): boolean {
  const result = blocked === true;
  guarding.abort();
  guarding = new AbortController();
  blocked = undefined;
  return result;
}
