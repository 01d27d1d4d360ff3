const BY_TAG: Record<string, string> = {
  article: 'article',
  aside: 'complementary',
  button: 'button',
  details: 'group',
  dialog: 'dialog',
  fieldset: 'group',
  figure: 'figure',
  form: 'form',
  frame: 'iframe',
  iframe: 'iframe',
  img: 'img',
  li: 'listitem',
  main: 'main',
  menu: 'list',
  meter: 'meter',
  nav: 'navigation',
  ol: 'list',
  option: 'option',
  output: 'status',
  progress: 'progressbar',
  search: 'search',
  section: 'region',
  summary: 'button',
  svg: 'img',
  table: 'table',
  textarea: 'textbox',
  tr: 'row',
  ul: 'list',
};

const BY_INPUT_TYPE: Record<string, string> = {
  button: 'button',
  checkbox: 'checkbox',
  file: 'button',
  image: 'button',
  number: 'spinbutton',
  radio: 'radio',
  range: 'slider',
  reset: 'button',
  search: 'searchbox',
  submit: 'button',
};

function implicitRole(element: Element): string {
  const tag = element.localName;
  if (element instanceof HTMLInputElement)
    return BY_INPUT_TYPE[element.type] ?? (element.list ? 'combobox' : 'textbox');
  if (tag === 'select') return 'combobox';
  if (tag === 'a') return element.hasAttribute('href') ? 'link' : 'generic';
  if (/^h[1-6]$/.test(tag)) return 'heading';
  if (tag === 'header' || tag === 'footer') {
    if (element.closest('article, aside, main, nav, section, dialog')) return 'generic';
    return tag === 'header' ? 'banner' : 'contentinfo';
  }
  if ((tag === 'body' || element.hasAttribute('contenteditable')) && (element as HTMLElement).isContentEditable)
    return 'textbox';
  return Object.hasOwn(BY_TAG, tag) ? (BY_TAG[tag] as string) : 'generic';
}

/** The parts of a date or time field that is made of one spin button for each number. */
export function segmentsOf(group: Element): HTMLElement[] {
  const segments = [...group.querySelectorAll<HTMLElement>('[role=spinbutton]:not(input)')];
  const isOwn = (segment: Element): boolean => segment.closest('[role=group]') === group;
  return segments.length > 1 && segments.length < 8 && segments.every(isOwn) ? segments : [];
}

export function roleOf(element: Element): string {
  const role = element
    .getAttribute('role')
    ?.toLowerCase()
    .match(/[a-z]+(-[a-z]+)?/)?.[0];
  if (!role || role === 'text' || element.localName === 'iframe') return implicitRole(element);
  // ARIA's conflict resolution: a control stays one, whatever other kind of role it is given.
  const native = element.matches('a[href], button, input, select, textarea');
  if (native && !/button|link|box|switch|radio|slider|item|option|tab$/.test(role)) return implicitRole(element);
  if (native && role === 'listitem') return implicitRole(element);
  if (role === 'group' && segmentsOf(element).length > 0) return 'textbox';
  if (role === 'none' || role === 'presentation') return 'generic';
  return role === 'image' ? 'img' : role;
}
