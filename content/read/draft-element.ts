import { CONTROLS, FIELDS, POPUPS } from '../../src/page/roles.ts';
import { accessibleName } from './accessible-name.ts';
import { appearanceOf, looksClickable, looksLikeIcon } from './appearance.ts';
import type { Draft } from './build-tree.ts';
import { describeState } from './state.ts';

/** What the walk has measured already. */
export interface Layout {
  style: CSSStyleDeclaration;
  box: DOMRect;
  display: string;
  cursor: string;
  parentCursor: string;
  scrolls: boolean;
  offscreen: boolean;
  focused: boolean;
}

const NAMED = '[aria-label], [aria-labelledby], [title]';

/** Tells a list that has popped up from one that is part of the page. */
function floats(element: Element): boolean {
  const boxes = [element, element.parentElement, element.parentElement?.parentElement];
  return boxes.some((box) => box && /absolute|fixed/.test(getComputedStyle(box).position));
}

function apparentRole(element: Element, role: string, { box, style }: Layout, isEmpty: boolean): string {
  if (role === 'generic' && isEmpty && looksLikeIcon(element, box, style)) return 'img';
  return role === 'generic' || role === 'region' ? (appearanceOf(element, box, style) ?? role) : role;
}

/** Undefined for a mere wrapper, whose children stand in its place. */
export function draftElement(element: Element, ownRole: string, layout: Layout, children: Draft[]): Draft | undefined {
  const tag = element.localName;
  const mayBeImplied = !CONTROLS.has(ownRole) && ownRole !== 'iframe' && tag !== 'body' && tag !== 'html';
  const implied = mayBeImplied && looksClickable(element, layout.cursor, layout.parentCursor);
  const role = apparentRole(element, ownRole, layout, children.length === 0);
  const overflows = layout.scrolls && element.scrollHeight > element.clientHeight + 4;
  const labelled = role !== 'generic' || element.matches(NAMED);
  if (!labelled && !implied && !overflows && tag !== 'label') {
    if (layout.display === 'inline' || layout.display === 'contents') return undefined;
    for (const child of children) child.inline = false;
    if (children.length < 2) return undefined;
  }

  const name = labelled ? accessibleName(element, role) : '';
  const draft: Draft = { id: '', role, name, flags: [], source: element, children };
  if (implied) draft.flags.push('implied');
  if (overflows) draft.flags.push('scrolls');
  if (layout.offscreen) draft.flags.push('offscreen');
  if (layout.focused && FIELDS.has(role)) draft.flags.push('focused');
  if (element.matches(':modal, [aria-modal=true]') || (POPUPS.has(role) && floats(element))) draft.flags.push('modal');
  if (CONTROLS.has(role) || implied) describeState(element, draft);
  return draft;
}
