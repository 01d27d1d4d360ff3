import { CONTROLS, FIELDS, TOGGLES } from '../../src/page/roles.ts';
import { has } from '../../src/page/snapshot.ts';
import { tidy } from '../../src/page/words.ts';
import { labelsOf, referencedBy } from '../dom.ts';
import type { Draft } from './build-tree.ts';
import { fieldName, iconName, isJunk, tooltipOf } from './fallback-name.ts';

export function leavesOf(draft: Draft): Draft[] {
  return !draft.children?.length || CONTROLS.has(draft.role) ? [draft] : draft.children.flatMap(leavesOf);
}

function textsIn(draft: Draft): string[] {
  return (draft.children ?? []).flatMap((child) =>
    child.role === 'text' || child.role === 'heading' ? [child.name] : textsIn(child),
  );
}

export function addAliases(draft: Draft, names: string[]): void {
  const aliases = new Set(
    [...(draft.aliases ?? []), ...names].filter((name) => name && name !== draft.name && name !== tidy(draft.name)),
  );
  if (aliases.size > 0) draft.aliases = [...aliases];
}

function nameControl(draft: Draft, element: Element): void {
  // A dropdown's name joins its choice to its label, and a person quotes only the label.
  if (element.ariaHasPopup === 'listbox')
    addAliases(
      draft,
      referencedBy(element, 'aria-labelledby').map((label) => tidy(label.textContent ?? '')),
    );
  // A label may have an `aria-label` of its own, which hides the words that a person sees.
  addAliases(
    draft,
    labelsOf(element).flatMap((label) => (label.ariaLabel ? tidy(label.textContent) : [])),
  );
  if (FIELDS.has(draft.role)) {
    addAliases(draft, [tidy(element.getAttribute('placeholder') ?? ''), tooltipOf(element)]);
    if (!draft.name) addAliases(draft, [has(draft, 'searches') ? 'Search' : fieldName(element)]);
    // A tooltip may hold nothing but the field's access key.
    if (/^\[.\]$/.test(draft.name)) draft.name = draft.aliases?.[0] ?? draft.name;
    return;
  }
  const texts = textsIn(draft);
  const shown = texts.join(' ');
  const computed = draft.name;
  if (shown && (!computed || (isJunk(computed) && computed !== shown && /\p{L}{2}/u.test(shown)))) draft.name = shown;
  if (!TOGGLES.has(draft.role) && !/[\p{L}\p{N}]/u.test(draft.name)) {
    const icon = iconName(element);
    draft.name ||= icon;
    addAliases(draft, [icon]);
  }
  addAliases(draft, [computed, shown, texts[0] ?? '', element.hasAttribute('title') ? tooltipOf(element) : '']);
}

/** A box that looks clickable is one button if it shows one thing. Else each of its parts is a place to click. */
function pruneImplied(draft: Draft, element: Element, children: Draft[]): Draft[] {
  const leaves = children.flatMap(leavesOf);
  const wrapsControl = leaves.some(({ role }) => CONTROLS.has(role));
  const texts = leaves.filter(({ role }) => role === 'text' || role === 'heading');
  if (wrapsControl && texts.length === 0) return children;
  draft.name ||= texts.length > 0 ? '' : (leaves.find(({ name }) => name)?.name ?? '');
  nameControl(draft, element);
  if (draft.role === 'row' || draft.role === 'listitem') draft.flags.push('repeated');
  draft.role = 'button';
  if (texts.length <= 1 && !wrapsControl) return [{ ...draft, children: undefined }];
  for (const text of texts) Object.assign(text, { role: 'button', flags: [...text.flags, 'implied'] });
  return [draft];
}

/** Drops what says nothing or says it twice, and gives controls the names that a person would use. */
function prune(draft: Draft, controls: Set<Node>): Draft[] {
  const { source: element, role } = draft;
  if (role === 'text' || !(element instanceof Element)) {
    draft.name = tidy(draft.name.replace(/\p{Co}/gu, ''));
    return draft.name ? [draft] : [];
  }
  let children = (draft.children ?? []).flatMap((child) => prune(child, controls));
  draft.children = children;

  if (element instanceof HTMLLabelElement && element.control && controls.has(element.control) && !CONTROLS.has(role)) {
    // The label's text is its control's name already.
    return children.flatMap(leavesOf).filter((leaf) => CONTROLS.has(leaf.role) && !has(leaf, 'implied'));
  }
  if (has(draft, 'implied')) return pruneImplied(draft, element, children);
  if (CONTROLS.has(role)) {
    nameControl(draft, element);
    const nested = (leaf: Draft): boolean =>
      CONTROLS.has(leaf.role) && !(has(leaf, 'implied') && draft.name.includes(leaf.name));
    children = children.flatMap(leavesOf).filter(nested);
  } else if (role === 'heading') {
    draft.name ||= textsIn(draft).join(' ');
    if (children.every((child) => child.role === 'text' || child.role === 'img')) children = [];
  } else if (role === 'img') {
    if (element.getBoundingClientRect().width <= 64 && element.getAttribute('alt') !== '')
      draft.name ||= iconName(element);
  } else if (
    !draft.name &&
    !has(draft, 'scrolls') &&
    children.length < 2 &&
    /^(generic|listitem|list|region)$/.test(role)
  ) {
    return children;
  }

  draft.children = children.length > 0 ? children : undefined;
  return draft.name || draft.children || CONTROLS.has(role) || /^(iframe|list)$/.test(role) ? [draft] : [];
}

export function pruneTree(drafts: Draft[]): Draft[] {
  const controls = new Set<Node>();
  const collect = (draft: Draft): void => {
    if (CONTROLS.has(draft.role)) controls.add(draft.source);
    draft.children?.forEach(collect);
  };
  drafts.forEach(collect);
  return drafts.flatMap((draft) => prune(draft, controls));
}
