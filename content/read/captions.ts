import { CONTROLS, FIELDS, TOGGLES } from '../../src/page/roles.ts';
import { has } from '../../src/page/snapshot.ts';
import { boxOf, labelsOf } from '../dom.ts';
import type { Draft } from './build-tree.ts';
import { isJunk } from './fallback-name.ts';
import { addAliases, leavesOf } from './prune-tree.ts';

function isCaption(text: Draft | undefined, control: Draft): text is Draft {
  if (!text || text.name.length > 80 || !/\p{L}/u.test(text.name)) return false;
  if (text.role !== 'text' && text.role !== 'heading' && !has(text, 'implied')) return false;
  const [a, b] = [boxOf(text.source), boxOf(control.source)];
  const sameLine = a.top < b.bottom && b.top < a.bottom;
  return sameLine || (!TOGGLES.has(control.role) && b.top >= a.top && b.top - a.bottom < 48);
}

function isLabelled({ source, name, value }: Draft): boolean {
  const element = source as Element;
  if (!name || isJunk(name) || name === value) return false;
  return (
    labelsOf(element).length > 0 ||
    element.matches('[aria-label], [aria-labelledby]') ||
    !element.matches('input, textarea')
  );
}

/** Names each control that its page left unlabelled after the text beside it, as a person reads it. */
export function addCaptions(drafts: Draft[]): void {
  const leaves = drafts.flatMap(leavesOf);
  for (const [index, leaf] of leaves.entries()) {
    if (!CONTROLS.has(leaf.role)) continue;
    const [before, after] = [leaves[index - 1], leaves[index + 1]];
    const field = FIELDS.has(leaf.role);
    // A custom dropdown is named by its choice, and its label points at the hidden select that it replaces.
    const orphan =
      before?.source.parentElement?.localName === 'label' &&
      (field || (leaf.role === 'button' && (has(leaf, 'discloses') || has(leaf, 'implied'))));
    if (!orphan && (field ? isLabelled(leaf) : leaf.name !== '' && leaf.input !== 'file')) continue;
    if (leaf.input === 'file' && isLabelled(leaf)) continue;

    const neighbours = field || leaf.name ? [before] : [after, before];
    const caption = neighbours.find((text) => isCaption(text, leaf));
    const old = leaf.name;
    const name = caption?.name.replace(/\s*[:*]+$/, '') ?? '';
    const replaces = !old || leaf.input === 'file' || (field && !isLabelled(leaf) && (orphan || old === leaf.value));
    if (replaces) leaf.name = name || old || leaf.aliases?.[0] || '';
    addAliases(leaf, [old, name]);
  }
}
