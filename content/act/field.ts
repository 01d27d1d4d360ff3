import type { Field } from '../../src/browser/content-api.ts';
import { tidy } from '../../src/page/words.ts';
import { boxOf, focusedElement, isTextControl, lineageOf } from '../dom.ts';
import { shownText } from '../read/accessible-name.ts';
import { elementOf } from '../read/ids.ts';
import { isSecret } from '../read/secrets.ts';
import { isKeyCatcher } from '../read/stand-in.ts';
import { fieldValue } from '../read/state.ts';
import { isShown } from '../read/visibility.ts';
import { boxesFrom, describeBox, TYPED } from './boxes.ts';

const PICKERS = /^(date|time|datetime-local|month|week|color|range)$/;

let lastLeft: HTMLElement | undefined;

function kindOf(element: HTMLElement): Field['kind'] {
  if (element instanceof HTMLSelectElement) return 'select';
  if (element instanceof HTMLInputElement && PICKERS.test(element.type)) return 'picker';
  if (element instanceof HTMLInputElement) return TYPED.test(element.type) ? 'text' : 'none';
  if (element instanceof HTMLTextAreaElement) return isKeyCatcher(element) ? 'editor' : 'text';
  if (boxesFrom(element).length > 0) return 'segments';
  if (element.isContentEditable || element.role === 'textbox') return 'editor';
  return element.ariaValueNow === null ? 'none' : 'slider';
}

function surroundingsOf(element: Element): string {
  const others = 'input:not([type=hidden], [aria-hidden=true], [tabindex="-1"]), textarea';
  const isOwn = (wrapper: Element): boolean =>
    boxOf(wrapper).height < 140 && wrapper.querySelectorAll(others).length <= 1;
  const wrapper = lineageOf(element).slice(0, 5).findLast(isOwn);
  return wrapper ? shownText(wrapper) : '';
}

/** The texts inside the outline that a page draws around a bare input, which are what has been chosen in it. */
function chipsOf(element: Element): string[] {
  const isOutlined = (box: Element): boolean => {
    const { borderBottomWidth, boxShadow } = getComputedStyle(box);
    return borderBottomWidth !== '0px' || boxShadow !== 'none';
  };
  const outline = element.matches('input, textarea') && lineageOf(element).slice(0, 5).find(isOutlined);
  if (!outline || boxOf(outline).height > 140) return [];
  const parts = [...outline.querySelectorAll(':not(label, label *, [role=listbox] *, [role=menu] *)')];
  return parts.filter(isShown).map((part) => tidy(part.textContent ?? ''));
}

export function field(id: string): Field | undefined {
  const element = elementOf(id);
  if (!element) return undefined;
  return {
    kind: kindOf(element),
    value: fieldValue(element),
    readonly: element.matches('[readonly], [aria-readonly=true], [contenteditable=false]'),
    multiline: !(element instanceof HTMLInputElement),
    maxLength: isTextControl(element) && element.maxLength >= 0 ? element.maxLength : null,
    surroundings: surroundingsOf(element),
    chips: chipsOf(element),
    suggestions: [...((element as HTMLInputElement).list?.options ?? [])].map(({ value }) => value),
    secret: isSecret(element),
    position: Number(element.ariaValueNow),
    range: [Number(element.ariaValueMin ?? -Number.MAX_VALUE), Number(element.ariaValueMax ?? Number.MAX_VALUE)],
    boxes: boxesFrom(element).map(describeBox),
  };
}

export function focus(id: string, part?: number | 'keep'): boolean {
  const first = elementOf(id);
  const element = first && typeof part === 'number' ? boxesFrom(first)[part] : first;
  if (!element) return false;
  element.focus({ preventScroll: true });
  if (part !== 'keep' && isTextControl(element)) element.select();
  if (part !== 'keep' && element.isContentEditable) getSelection()?.selectAllChildren(element);
  const focused = focusedElement();
  return focused !== null && lineageOf(focused).includes(element);
}

/** Makes the page take the value, as it does when a person moves on. */
export function leave(id: string, manner?: 'quietly'): void {
  lastLeft = elementOf(id);
  // Calendars that opened on focus close on Tab, not on blur. A scripted Tab moves no focus, but may pick an option.
  if (!manner && lastLeft instanceof HTMLInputElement)
    lastLeft.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', keyCode: 9, bubbles: true, composed: true }));
  (lastLeft?.role === 'group' ? (focusedElement() as HTMLElement | null) : lastLeft)?.blur();
}

/** A key that follows typing is meant for the field that was typed in. */
export function restoreFocus(): void {
  if (document.activeElement === document.body) lastLeft?.focus({ preventScroll: true });
}

function announce(element: Element): void {
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
}

/** Tries the value on a copy, so that the page never sees one that it would refuse. */
export function checkValue(id: string, value: string): string | undefined {
  const copy = elementOf(id)?.cloneNode() as HTMLInputElement | undefined;
  if (!copy) return 'it is gone';
  copy.value = value;
  if (copy.value === value || (value !== '' && Number(copy.value) === Number(value)))
    return copy.validationMessage || undefined;
  if (copy.type !== 'range') return `it takes a ${copy.type}`;
  return `it goes from ${copy.min || 0} to ${copy.max || 100} in steps of ${copy.step || 1}`;
}

/** React's value tracker lives in the page's world, so it does not see this write and takes the event as a change. */
export function setValue(id: string, value: string): void {
  const element = elementOf(id);
  if (!element || !isTextControl(element) || element.value === value) return;
  element.value = value;
  announce(element);
}

export function paste(id: string, text: string): boolean {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const event = new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true });
  return elementOf(id)?.dispatchEvent(event) === false;
}

/** Returns why it could not, if so. */
export function chooseOption(id: string, index: number): string | undefined {
  const select = elementOf(id);
  const option = select instanceof HTMLSelectElement ? select.options[index] : undefined;
  if (!select || !option) return 'is no longer on offer';
  if (option.matches(':disabled')) return 'is disabled';
  if (option.selected) return undefined;
  select.focus({ preventScroll: true });
  option.selected = true;
  announce(select);
  return undefined;
}
