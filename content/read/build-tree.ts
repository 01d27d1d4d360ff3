import { CONTROLS, FIELDS, NOTICES, POPUPS } from '../../src/page/roles.ts';
import type { PageNode } from '../../src/page/snapshot.ts';
import { childrenOf, focusedElement } from '../dom.ts';
import { accessibleName } from './accessible-name.ts';
import { appearanceOf, looksClickable, looksLikeIcon, markRepeats } from './appearance.ts';
import { roleOf } from './role.ts';
import { describeState } from './state.ts';
import { backgroundOf, isConcealed, isLegible, isSpeck, type Surroundings, standInFor } from './visibility.ts';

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

const MAX_ELEMENTS = 300_000;
const MAX_DEPTH = 600;
const MAX_MS = 8000;
/** The page gets a turn this often, so that a huge one does not freeze. */
const SLICE_MS = 40;
const SKIPPED = /^(script|style|noscript|template|head|link|meta|datalist|tiller-highlight)$/;
const OPAQUE = /^(select|textarea|input|svg|img|iframe|frame|video|audio|canvas)$/;
const NAMED = '[aria-label], [aria-labelledby], [title]';

export async function buildTree(): Promise<{ drafts: Draft[]; cut: boolean }> {
  const deadline = performance.now() + MAX_MS;
  const focused = focusedElement();
  let pauseAt = performance.now() + SLICE_MS;
  let count = 0;
  let cut = false;

  function* visitChildren(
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
      if (node instanceof Element) for (const draft of yield* visit(node, inherited)) add(draft);
      if (!(node instanceof Text) || !(prose || drafts.at(-1)?.inline)) continue;
      legible ??= isLegible(style, inherited.background);
      const last = drafts.at(-1);
      if (!/\S/.test(node.data)) {
        if (last?.inline) last.name += ' ';
      } else if (legible)
        add({
          id: '',
          role: 'text',
          name: node.data,
          flags: inherited.offscreen ? ['offscreen'] : [],
          source: node,
          inline: true,
        });
    }
    markRepeats(drafts);
    return drafts;
  }

  function* visit(element: Element, around: Inherited): Generator<void, Draft[]> {
    if (++count % 64 === 0 && performance.now() > pauseAt) yield;
    cut ||= count > MAX_ELEMENTS || pauseAt > deadline;
    const tag = element.localName;
    if (cut || around.depth > MAX_DEPTH || SKIPPED.test(tag) || element.hasAttribute('inert')) return [];
    if (tag === 'br') return [{ id: '', role: 'text', name: ' ', flags: [], source: element, inline: true }];

    const style = getComputedStyle(element);
    const { display } = style;
    const box = element.getBoundingClientRect();
    const isPage = tag === 'body' || tag === 'html';
    const concealed = display === 'none' || (display !== 'contents' && !isPage && isConcealed(box, style, around));
    const redrawn = (concealed || (OPAQUE.test(tag) && isSpeck(box))) && standInFor(element) !== undefined;
    // CodeMirror 5 and its like hide their input by a wrapper of no height.
    if (concealed && !redrawn) {
      const input = display !== 'none' && element.childElementCount === 1 && element.firstElementChild;
      return input && input.localName === 'textarea' && style.opacity !== '0' ? yield* visit(input, around) : [];
    }

    let role = roleOf(element);
    const { cursor } = style;
    const scrolls = !isPage && /auto|scroll/.test(style.overflow);
    const opaque =
      (OPAQUE.test(tag) && !(tag === 'svg' && element.querySelector('a, text, [role]'))) || role === 'textbox';
    const unread = opaque || style.contentVisibility === 'hidden';
    const offscreen = box.top > innerHeight || box.bottom < 0;
    const inherited = {
      offscreen,
      scrolled: around.scrolled || scrolls,
      background: backgroundOf(style, around),
      cursor,
      depth: around.depth + 1,
    };
    const children = unread ? [] : yield* visitChildren(element, style, inherited);
    if (!redrawn && (style.visibility !== 'visible' || (children.length === 0 && isSpeck(box)))) return children;

    const implied =
      !CONTROLS.has(role) && !isPage && role !== 'iframe' && looksClickable(element, cursor, around.cursor);
    if (role === 'generic' && children.length === 0 && looksLikeIcon(element, box, style)) role = 'img';
    if (role === 'generic' || role === 'region') role = appearanceOf(element, box, style) ?? role;
    const overflows = scrolls && element.scrollHeight > element.clientHeight + 4;
    const labelled = role !== 'generic' || element.matches(NAMED);
    if (!labelled && !implied && !overflows && tag !== 'label') {
      if (display === 'inline' || display === 'contents') return children;
      for (const child of children) child.inline = false;
      if (children.length < 2) return children;
    }

    const draft: Draft = {
      id: '',
      role,
      name: labelled ? accessibleName(element, role) : '',
      flags: [],
      source: element,
      children,
    };
    if (implied) draft.flags.push('implied');
    if (overflows) draft.flags.push('scrolls');
    if (offscreen) draft.flags.push('offscreen');
    if (element === focused && FIELDS.has(role)) draft.flags.push('focused');
    if (element.matches(':modal, [aria-modal=true]') || (POPUPS.has(role) && floats(element)))
      draft.flags.push('modal');
    if (CONTROLS.has(role) || implied) describeState(element, draft);
    return NOTICES.has(role) && children.length === 0 && !draft.name ? [] : [draft];
  }

  const walk = visit(document.documentElement, {
    scrolled: false,
    background: canvasColour(),
    cursor: 'auto',
    depth: 0,
    offscreen: false,
  });
  let step = walk.next();
  while (!step.done) {
    await scheduler.postTask(() => {});
    pauseAt = performance.now() + SLICE_MS;
    step = walk.next();
  }
  return { drafts: step.value, cut };
}

/** Tells a list that has popped up from one that is part of the page. */
function floats(element: Element): boolean {
  const boxes = [element, element.parentElement, element.parentElement?.parentElement];
  return boxes.some((box) => box && /absolute|fixed/.test(getComputedStyle(box).position));
}

function canvasColour(): string | undefined {
  const light = !getComputedStyle(document.documentElement).colorScheme.includes('dark');
  return light && window === top ? 'rgb(255, 255, 255)' : undefined;
}
