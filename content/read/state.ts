import { FIELDS, TOGGLES } from '../../src/page/roles.ts';
import type { Flag, PageNode } from '../../src/page/snapshot.ts';
import { tidy } from '../../src/page/words.ts';
import { isTextControl, lineageOf, referencedBy } from '../dom.ts';
import { segmentsOf } from './role.ts';
import { isSecret } from './secrets.ts';
import { isKeyCatcher, standInFor } from './stand-in.ts';
import { isShown } from './visibility.ts';

export const MASK = '••••';
const SEARCH_WORDS = /search|^(q|s|query|keywords?)$|such|recherch|busca|cerca|поиск|搜索|検索|بحث|αναζήτ/i;

/** Forms that Tiller has changed, until they are sent. */
export const editedForms = new WeakSet<Element>();

export function formOf(element: Element): HTMLFormElement | null {
  return (element as HTMLInputElement).form ?? element.closest('form');
}

export function isDisabled(element: Element): boolean {
  return element.matches(':disabled') || element.closest('[aria-disabled=true]') !== null;
}

export function checkedState(element: Element): 'checked' | 'unchecked' | 'mixed' | undefined {
  if (element instanceof HTMLInputElement && /^(checkbox|radio)$/.test(element.type)) {
    if (element.indeterminate) return 'mixed';
    return element.checked ? 'checked' : 'unchecked';
  }
  const state = element.ariaChecked ?? element.ariaPressed;
  if (state === null) return undefined;
  if (state === 'mixed') return state;
  return state === 'true' ? 'checked' : 'unchecked';
}

/** The real value, also of a secret field: only `describeState` decides what leaves the page. */
export function fieldValue(element: Element): string {
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(', ');
  const drawn = isKeyCatcher(element) ? standInFor(element) : undefined;
  if (drawn) return linesOf(drawn);
  if (isTextControl(element)) return element.value;
  if (element.role === 'combobox') return textOutsideList(element);
  const segments = element.role === 'group' ? segmentsOf(element).map(({ textContent }) => textContent) : [];
  if (segments.length > 0) return /\d/.test(segments.join()) ? segments.join(' ') : '';
  return element.ariaValueText ?? element.ariaValueNow ?? linesOf(element);
}

function linesOf(editor: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: line breaks count, and an editor's hidden rulers don't.
  return (editor as HTMLElement).innerText ?? '';
}

/** Some comboboxes hold their options, and the select that they replace. */
function textOutsideList(element: Element): string {
  const LIST = 'select, [role=listbox]:has([role=option] ~ [role=option]), [role=menu]';
  if (element.matches(LIST)) return '';
  if (!element.querySelector(LIST)) return element.textContent ?? '';
  return [...element.childNodes]
    .map((node) => (node instanceof Element ? textOutsideList(node) : node.textContent))
    .join('');
}

/** A combobox often keeps its input empty, and shows the choice beside it. */
function shownChoice(input: Element): string {
  const { height } = input.getBoundingClientRect();
  const wrappers = lineageOf(input).slice(1, 3) as HTMLElement[];
  const tight = wrappers.filter((box) => box.offsetHeight < Math.max(height, 24) * 2 && !box.querySelector('label'));
  const wrapper = tight.findLast((box) => !box.matches('label, form, body'));
  return wrapper ? textOutsideList(wrapper) : '';
}

function isSearchField(element: Element): boolean {
  if (!element.matches('input:is(:not([type]), [type=text], [type=search]), [role=searchbox]')) return false;
  if (element.matches('[type=search], [role=searchbox]') || element.closest('search, [role=search]')) return true;
  const clues = ['name', 'id', 'placeholder', 'aria-label'].map((name) => element.getAttribute(name) ?? '');
  return clues.some((clue) => SEARCH_WORDS.test(clue));
}

function formFlags(element: Element): Flag[] {
  const form = formOf(element);
  const submits = form !== null && /^(submit|image)$/.test((element as HTMLButtonElement).type);
  const method = element.getAttribute('formmethod') ?? form?.getAttribute('method');
  const typed = submits
    ? [...form.querySelectorAll('textarea, input:not([type=hidden], [type=submit], [type=radio], [type=checkbox])')]
    : [element];
  const flags: (Flag | false)[] = [
    submits && 'submits',
    method?.toLowerCase() === 'post' && 'posts',
    typed.length > 0 && typed.every(isSearchField) && 'searches',
    form !== null && editedForms.has(form) && 'edited',
  ];
  return flags.filter((flag) => flag !== false);
}

function problemOf(element: Element): string | undefined {
  // The browser's own message may quote the value.
  if (element.matches(':user-invalid'))
    return isSecret(element) ? 'invalid' : (element as HTMLInputElement).validationMessage;
  if (element.ariaInvalid !== 'true') return undefined;
  const messages = [...referencedBy(element, 'aria-errormessage'), ...referencedBy(element, 'aria-describedby')];
  return tidy(messages.filter(isShown).reduce((text, { textContent }) => `${text} ${textContent}`, '')) || 'invalid';
}

function describeField(element: Element, node: PageNode): void {
  const value = tidy(fieldValue(element) || (node.role === 'combobox' ? shownChoice(element) : ''));
  const secret = isSecret(element);
  if (secret) node.flags.push('secret');
  if (value) node.value = secret ? MASK : value;
  if (element.matches('[readonly], [aria-readonly=true]')) node.flags.push('readonly');
  if (element.matches('[role=combobox], [aria-autocomplete], [role=combobox] *')) node.flags.push('suggests');
  if (element instanceof HTMLSelectElement) node.options = [...element.options].map(({ label }) => label);
}

/** Adds a control's value and states to its node. */
export function describeState(element: Element, node: PageNode): void {
  const { flags, role } = node;
  if (isDisabled(element)) flags.push('disabled');
  if (element.ariaSelected === 'true' || (element.ariaCurrent ?? 'false') !== 'false') flags.push('selected');
  if (element.ariaExpanded === 'true' || element.matches('details[open] > summary')) flags.push('expanded');
  if (element.matches('[aria-expanded], summary, [aria-haspopup]:not([aria-haspopup=false])')) flags.push('discloses');
  if (element instanceof HTMLAnchorElement && element.href) {
    node.href = element.href;
    const scripted = /^(#!?|javascript:.*)?$/i.test(element.getAttribute('href') ?? '');
    if (
      scripted ||
      element.getAttributeNames().some((name) => /method|confirm|onclick|^(data-)?hx-|^data-url|download/.test(name))
    )
      flags.push('acts');
    return;
  }
  const checked = checkedState(element) ?? (TOGGLES.has(role) ? 'unchecked' : undefined);
  if (checked) flags.push(checked);
  flags.push(...formFlags(element));
  if (element instanceof HTMLInputElement) node.input = element.type;
  if (node.input === 'file')
    node.value = [...((element as HTMLInputElement).files ?? [])].map(({ name }) => name).join(', ') || undefined;
  if (FIELDS.has(role)) describeField(element, node);
  node.problem = problemOf(element);
}
