// Chrome refuses the debugger on a page that holds another extension's frame, as password managers' do. There,
// input is made by script.
import { boxOf, focusedElement } from '../dom.ts';
import { elementOf } from '../read/ids.ts';

const BUBBLING = { bubbles: true, cancelable: true, composed: true };

export function simulateClick(id: string): void {
  const element = elementOf(id);
  if (!element) return;
  const box = boxOf(element);
  const init = {
    ...BUBBLING,
    clientX: box.x + box.width / 2,
    clientY: box.y + box.height / 2,
    pointerType: 'mouse',
    isPrimary: true,
    detail: 1,
  };
  for (const type of ['pointerdown', 'mousedown']) element.dispatchEvent(new PointerEvent(type, init));
  element.focus({ preventScroll: true });
  for (const type of ['pointerup', 'mouseup', 'click']) element.dispatchEvent(new PointerEvent(type, init));
}

export function simulateText(text: string): void {
  // Deprecated, yet the only way to edit as the browser does, with its input events and undo history.
  document.execCommand(text ? 'insertText' : 'delete', false, text);
}

export function simulateKey(key: string): void {
  const element = focusedElement() ?? document.body;
  const unhandled = element.dispatchEvent(new KeyboardEvent('keydown', { ...BUBBLING, key }));
  if (unhandled && [...key].length === 1) simulateText(key);
  if (unhandled && key === 'Enter' && element instanceof HTMLInputElement) element.form?.requestSubmit();
  element.dispatchEvent(new KeyboardEvent('keyup', { ...BUBBLING, key }));
}
