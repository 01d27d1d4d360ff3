import { childrenOf, labelsOf, lineageOf } from '../dom.ts';
import { isShown, isWrappedAway } from './visibility.ts';

/** A code editor takes its keys through an element that it does not show, and draws the text beside it. */
export function isKeyCatcher(element: Element): boolean {
  if (element instanceof HTMLTextAreaElement) return !isShown(element);
  return Boolean((element as { editContext?: unknown }).editContext) && !element.hasAttribute('contenteditable');
}

/** The field in a concealed wrapper that a person uses all the same, through what is drawn in its place. */
export function fieldWithin(wrapper: Element, style: CSSStyleDeclaration): Element | undefined {
  if (style.display === 'none') return undefined;
  if (style.opacity !== '0') {
    const only = wrapper.childElementCount === 1 ? wrapper.firstElementChild : null;
    return only?.matches('textarea, [type=checkbox], [type=radio], [type=range]') && standInFor(only)
      ? only
      : undefined;
  }
  // A text field component fades its own input out while its label rests there.
  if (!(wrapper.getRootNode() instanceof ShadowRoot) || style.pointerEvents === 'none') return undefined;
  const within = (element: Element, depth: number): Element[] =>
    depth === 0
      ? [element]
      : [
          element,
          ...childrenOf(element).flatMap((child) => (child instanceof Element ? within(child, depth - 1) : [])),
        ];
  const fields = within(wrapper, 3)
    .slice(1)
    .filter((element) => element.matches('input, textarea'));
  return fields.length === 1 && wrapper.clientHeight < 200 ? fields[0] : undefined;
}

/** Pages hide these fields and draw their own in their place: toggles, uploads, selects and code editors. */
const REDRAWN =
  'input:is([type=checkbox], [type=radio], [type=file], [type=range], [role=combobox]), select, textarea, [role=textbox]';

/** What a person sees and clicks in place of a field that the page has hidden, if anything. */
export function standInFor(element: Element): Element | undefined {
  if (!element.matches(REDRAWN)) return undefined;
  if (element.matches('[role=textbox]:not(textarea)') && !isKeyCatcher(element)) return undefined;
  const toggle = element.matches('[type=checkbox], [type=radio], [type=file]');
  // A named text area that is hidden is a form's store or a trap for bots, not an editor's input.
  if (!toggle && element.matches('[tabindex="-1"], [aria-hidden=true], textarea[name]')) return undefined;
  const box = element.getBoundingClientRect();
  const laidOut = element.checkVisibility({ visibilityProperty: true });
  const inPlace = laidOut && box.width > 8 && box.height > 8 && box.left > -900 && !isWrappedAway(element);
  if (inPlace && element.matches('input, select')) return element;
  const label = toggle ? labelsOf(element).find(isShown) : undefined;
  if (label || !laidOut || element.matches('select, [type=file]')) return label;
  return lineageOf(element)
    .slice(1, 4)
    .find((wrapper) => !wrapper.matches('body, html, form') && isShown(wrapper));
}
