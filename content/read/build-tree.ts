import { NOTICES } from '../../src/page/roles.ts';
import type { PageNode } from '../../src/page/snapshot.ts';
import { childrenOf, focusedElement } from '../dom.ts';
import { markRepeats } from './appearance.ts';
import { draftElement, type Layout } from './draft-element.ts';
import { roleOf } from './role.ts';
import { fieldWithin, isKeyCatcher, standInFor } from './stand-in.ts';
import { backgroundOf, isConcealed, isLegible, isSpeck, type Surroundings } from './visibility.ts';

/** A node that still knows where it came from. Later passes name, prune and number it. */
export interface Draft extends PageNode {
  source: Node;
  children?: Draft[];
  /** Text that flows on from its neighbours. */
  inline?: boolean;
}

interface Inherited extends Surroundings {
  cursor: string;
  depth: number;
  offscreen: boolean;
}

/** The state of one reading. Its generators yield where the page should get a turn. */
interface Walk {
  focused: Element | null;
  elements: number;
  characters: number;
  pauseAt: number;
  deadline: number;
  cut: boolean;
}

const MAX_ELEMENTS = 120_000;
const MAX_CHARACTERS = 2_000_000;
const MAX_TEXT_NODE = 200_000;
const MAX_DEPTH = 400;
const MAX_MS = 8000;
/** The page gets a turn this often, so that a huge one does not freeze. */
const SLICE_MS = 40;
const SKIPPED = /^(script|style|noscript|template|head|link|meta|datalist|tiller-highlight)$/;
const OPAQUE = /^(select|textarea|input|svg|img|iframe|frame|video|audio|canvas)$/;

function textDraft(source: Node, name: string, offscreen = false): Draft {
  return { id: '', role: 'text', name, flags: offscreen ? ['offscreen'] : [], source, inline: true };
}

function readText(walk: Walk, node: Text, { offscreen }: Inherited): Draft {
  const text = node.substringData(0, MAX_TEXT_NODE);
  walk.characters += text.length;
  walk.cut ||= node.length > MAX_TEXT_NODE;
  return textDraft(node, text, offscreen);
}

function isSpent({ elements, characters, pauseAt, deadline }: Walk): boolean {
  return elements > MAX_ELEMENTS || characters > MAX_CHARACTERS || pauseAt > deadline;
}

function* visitChildren(
  walk: Walk,
  element: Element,
  style: CSSStyleDeclaration,
  inherited: Inherited,
): Generator<void, Draft[]> {
  const drafts: Draft[] = [];
  let legible: boolean | undefined;
  const nodes = element.matches('details:not([open])')
    ? [...element.children].filter((child) => child.localName === 'summary')
    : childrenOf(element);
  // Spans that stand side by side are separate things. Among words, or in code, they are one text.
  const prose =
    /^(pre|code)$/.test(element.localName) || nodes.some((node) => node instanceof Text && /\S/.test(node.data));
  const add = (draft: Draft): void => {
    const last = drafts.at(-1);
    if (prose && last?.inline && draft.inline) last.name += draft.name;
    else drafts.push(draft);
  };
  for (const node of nodes) {
    if (isSpent(walk)) break;
    if (node instanceof Element) for (const draft of yield* visit(walk, node, inherited)) add(draft);
    if (!(node instanceof Text)) continue;
    const last = drafts.at(-1);
    if (prose && /\S/.test(node.data)) {
      legible ??= isLegible(style, inherited.background);
      if (legible) add(readText(walk, node, inherited));
    } else if (last?.inline) last.name += ' ';
  }
  markRepeats(drafts);
  return drafts;
}

function isOpaque(element: Element, role: string): boolean {
  if (element.localName === 'svg') return !element.querySelector('a, text, [role]');
  return OPAQUE.test(element.localName) || (role === 'textbox' && element.role !== 'group');
}

function* visit(walk: Walk, element: Element, around: Inherited): Generator<void, Draft[]> {
  if (++walk.elements % 64 === 0 && performance.now() > walk.pauseAt) yield;
  const tag = element.localName;
  walk.cut ||= around.depth > MAX_DEPTH;
  if (around.depth > MAX_DEPTH || SKIPPED.test(tag) || element.hasAttribute('inert')) return [];
  if (tag === 'br') return [textDraft(element, ' ')];
  if (tag === 'textarea' && element.ariaHidden === 'true') return [];

  const style = getComputedStyle(element);
  const { display, cursor } = style;
  const box = element.getBoundingClientRect();
  const isPage = tag === 'body' || tag === 'html';
  const concealed = display === 'none' || (display !== 'contents' && !isPage && isConcealed(box, style, around));
  const unseen = concealed || (isSpeck(box) && (OPAQUE.test(tag) || isKeyCatcher(element)));
  const redrawn = unseen && standInFor(element) !== undefined;
  if (concealed && !redrawn) {
    const field = fieldWithin(element, style);
    return field ? yield* visit(walk, field, around) : [];
  }

  const role = roleOf(element);
  const scrolls = !isPage && /auto|scroll/.test(style.overflow);
  const offscreen = box.top > innerHeight || box.bottom < 0;
  const inherited = {
    offscreen,
    scrolled: around.scrolled || scrolls,
    background: backgroundOf(style, around),
    cursor,
    depth: around.depth + 1,
  };
  const unread = isOpaque(element, role) || style.contentVisibility === 'hidden';
  const children = unread ? [] : yield* visitChildren(walk, element, style, inherited);
  if (!redrawn && (style.visibility !== 'visible' || (children.length === 0 && isSpeck(box)))) return children;

  const layout: Layout = {
    style,
    box,
    display,
    cursor,
    parentCursor: around.cursor,
    scrolls,
    offscreen,
    focused: element === walk.focused,
  };
  const draft = draftElement(element, role, layout, children);
  if (!draft) return children;
  return NOTICES.has(draft.role) && children.length === 0 && !draft.name ? [] : [draft];
}

function canvasColour(): string | undefined {
  const light = !getComputedStyle(document.documentElement).colorScheme.includes('dark');
  return light && window === top ? 'rgb(255, 255, 255)' : undefined;
}

export async function buildTree(): Promise<{ drafts: Draft[]; cut: boolean }> {
  const now = performance.now();
  const walk = {
    focused: focusedElement(),
    elements: 0,
    characters: 0,
    pauseAt: now + SLICE_MS,
    deadline: now + MAX_MS,
    cut: false,
  };
  const outermost = { scrolled: false, background: canvasColour(), cursor: 'auto', depth: 0, offscreen: false };
  const steps = visit(walk, document.documentElement, outermost);
  let step = steps.next();
  while (!step.done) {
    await scheduler.postTask(() => {});
    walk.pauseAt = performance.now() + SLICE_MS;
    step = steps.next();
  }
  return { drafts: step.value, cut: walk.cut || isSpent(walk) };
}
