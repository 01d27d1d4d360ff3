import type { PageNode } from '../../src/page/snapshot.ts';
import { lineageOf } from '../dom.ts';
import type { Draft } from './build-tree.ts';

const documentKey = crypto.getRandomValues(new Uint32Array(1))[0]?.toString(36);
const ids = new WeakMap<Node, string>();
let count = 0;
let current = new Map<string, Draft>();
/** By likeness. Null where several nodes are alike, since then none can be told to be a successor. */
let previous = new Map<string, Draft | null>();

export function draftOf(id: string): Draft | undefined {
  const draft = current.get(id);
  return draft?.source.isConnected ? draft : undefined;
}

function firstText(draft: Draft): string {
  if (draft.name && draft.role !== 'button') return draft.name.slice(0, 60);
  for (const child of draft.children?.slice(0, 4) ?? []) {
    const text = firstText(child);
    if (text) return text;
  }
  return '';
}

/** Numbers the tree. An element that took a removed one's place, with its name and in its row, keeps its id. */
export function identify(root: Draft): PageNode {
  const likenesses = new Map<Draft, string>();
  const alike = new Map<string, Draft | null>();
  const compare = (draft: Draft, context: string): void => {
    const likeness = `${draft.role}|${draft.name.slice(0, 100)}|${context}`;
    likenesses.set(draft, likeness);
    alike.set(likeness, alike.has(likeness) ? null : draft);
    const inner = draft.children && (firstText(draft) || context);
    for (const child of draft.children ?? []) compare(child, inner ?? '');
  };
  compare(root, '');

  const next = new Map<string, Draft>();
  const number = (draft: Draft): PageNode => {
    const { source, inline: _, children, ...node } = draft;
    const likeness = likenesses.get(draft) ?? '';
    const former = alike.get(likeness) && previous.get(likeness);
    const kept = ids.get(source) ?? (former && !former.source.isConnected ? former.id : undefined);
    draft.id = kept && !next.has(kept) ? kept : `${documentKey}:${count++}`;
    ids.set(source, draft.id);
    next.set(draft.id, draft);
    return { ...node, id: draft.id, children: children?.map(number) };
  };
  const tree = number(root);
  current = next;
  previous = alike;
  return tree;
}

/** For a run of text, the element that holds it. */
export function elementOf(id: string): HTMLElement | undefined {
  const source = draftOf(id)?.source;
  return source && (lineageOf(source)[0] as HTMLElement | undefined);
}
