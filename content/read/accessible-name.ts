// Follows https://w3c.github.io/accname/#computation-steps, whose step names the comments use.
import { tidy } from '../../src/page/words.ts';
import { childrenOf, isTextControl, labelsOf, referencedBy } from '../dom.ts';
import { roleOf } from './role.ts';
import { isSecret } from './secrets.ts';

interface Walk {
  visited: Set<Node>;
  /** The element being named. */
  root?: Element;
  /** Inside an `aria-labelledby` reference, where further ones are not followed. */
  referenced?: boolean;
  /** A reference to a hidden node reads all of it. */
  showHidden?: boolean;
}

const FROM_CONTENT =
  /^(button|link|heading|checkbox|radio|switch|tab|option|treeitem|tooltip|menuitem(checkbox|radio)?)$/;
const CAPTIONS: Record<string, string> = { fieldset: 'legend', table: 'caption', figure: 'figcaption', svg: 'title' };
/** Bounds the depth of the walk too. */
const MAX_ELEMENTS = 1000;
const UNREAD = /^(script|style|template|noscript)$/;

/** A no-break space is part of a name, though never all of it. */
function collapse(text: string): string {
  return tidy(text) && text.replace(/(?:[^\S\u00a0]|\u200b)+/g, ' ').replace(/^ | $/g, '');
}

export function accessibleName(element: Element, role: string): string {
  const walk = { visited: new Set<Node>([element]), root: element };
  const name =
    authoredName(element, walk) ||
    (FROM_CONTENT.test(role) && collapse(contentOf(element, getComputedStyle(element), walk).trim())) ||
    element.getAttribute('title')?.trim() ||
    element.getAttribute('placeholder') ||
    element.getAttribute('aria-placeholder');
  return collapse(name || '');
}

/** The text that a person sees in an element, which may be partly in shadow roots. */
export function shownText(element: Element): string {
  return tidy(textOf(element, { visited: new Set() }));
}

/** LabelledBy, AriaLabel and Host Language Label. */
function authoredName(element: Element, walk: Walk): string {
  const read = (label: Element, referenced?: boolean): string => {
    const showHidden = !label.checkVisibility({ visibilityProperty: true }) || label.ariaHidden === 'true';
    if (label === element) walk.visited.delete(label);
    return textOf(label, { ...walk, referenced, showHidden });
  };
  const references = walk.referenced ? [] : referencedBy(element, 'aria-labelledby');
  const authored =
    collapse(references.map((label) => read(label, true)).join(' ')) || collapse(element.ariaLabel ?? '');
  if (authored) return authored;

  const labelled = tidy(labelsOf(element).reduce((text, label) => `${text} ${read(label, walk.referenced)}`, ''));
  if (labelled) return labelled;
  if (element instanceof HTMLImageElement) return element.alt;
  if (element instanceof HTMLInputElement) return buttonText(element);
  const tag = CAPTIONS[element.localName];
  const caption = tag && [...element.children].find((child) => child.localName === tag);
  return caption ? tidy(read(caption, walk.referenced)) : '';
}

function buttonText(input: HTMLInputElement): string {
  if (input.type === 'image') return input.alt;
  if (input.type === 'submit') return input.value || 'Submit';
  if (input.type === 'reset') return input.value || 'Reset';
  return input.type === 'button' ? input.value : '';
}

/** Embedded Control: a field inside another's label contributes its value. */
function embeddedValue(element: Element): string | undefined {
  const role = roleOf(element);
  if (!/^(textbox|searchbox|combobox|listbox|slider|spinbutton)$/.test(role)) return undefined;
  if (isSecret(element)) return '';
  if (element instanceof HTMLSelectElement) return [...element.selectedOptions].map(({ label }) => label).join(' ');
  const value = element.ariaValueText ?? element.ariaValueNow ?? (isTextControl(element) ? element.value : undefined);
  if (value !== undefined) return value;
  return (role === 'listbox' ? element.querySelector('[aria-selected=true]') : element)?.textContent ?? '';
}

function textOf(element: Element, walk: Walk): string {
  if (walk.visited.size > MAX_ELEMENTS || walk.visited.has(element) || UNREAD.test(element.localName)) return '';
  const style = getComputedStyle(element);
  if (!walk.showHidden && (style.display === 'none' || element.ariaHidden === 'true')) return '';
  walk.visited.add(element);
  // Its children may be visible again.
  if (!walk.showHidden && style.visibility !== 'visible') return contentOf(element, style, walk);

  const embedded = element === walk.root && element.ariaLabel ? undefined : embeddedValue(element);
  const named = embedded ?? (authoredName(element, walk) || undefined);
  const content = named ?? contentOf(element, style, walk);
  const text = content.trim() ? content : (element.getAttribute('title') ?? content);
  const inline = (style.display === 'inline' || style.display === 'contents') && element.localName !== 'br';
  return inline && named === undefined ? text : ` ${text} `;
}

/** Name From Content. */
function contentOf(element: Element, style: CSSStyleDeclaration, walk: Walk): string {
  const shown = walk.showHidden || style.visibility === 'visible';
  const parts = childrenOf(element).map((child) => {
    if (child instanceof Element) return textOf(child, walk);
    return shown && child instanceof Text ? child.data : '';
  });
  return shown ? generated(element, '::before') + parts.join('') + generated(element, '::after') : parts.join('');
}

function generated(element: Element, pseudo: string): string {
  const style = getComputedStyle(element, pseudo);
  const { content } = style;
  if (content === 'none' || content === 'normal' || style.display === 'none' || style.visibility === 'hidden')
    return '';
  const tokens: string[] = content.match(/url\("(?:[^"\\]|\\.)*"\)|"(?:[^"\\]|\\.)*"|\//g) ?? [];
  // What follows a slash is alternative text: https://drafts.csswg.org/css-content/#alt
  const strings = tokens.slice(tokens.indexOf('/') + 1).filter((token) => token.startsWith('"'));
  // Private-use characters are an icon font's glyphs, and mean nothing as text.
  const text = strings.map((token) => token.slice(1, -1).replace(/\\[0-9a-f]+ ?|\\|\p{Co}/gu, '')).join('');
  return style.display === 'inline' ? text : ` ${text} `;
}
