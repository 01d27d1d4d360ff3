// These walk the flat tree, which is the page as it is drawn: shadow roots, open or closed, and slots.

const SHADOW_HOSTS = /-|^(div|span|section|article|aside|header|footer|main|nav|p|blockquote|body|h[1-6])$/;

/** Those met so far. A mutation observer sees into none of them unless it is told to. */
export const shadowRoots = new Set<ShadowRoot>();

function shadowOf(element: Element): ShadowRoot | null {
  if (!(element instanceof HTMLElement) || !SHADOW_HOSTS.test(element.localName)) return null;
  const root = element.shadowRoot ?? chrome.dom.openOrClosedShadowRoot(element) ?? null;
  if (root) shadowRoots.add(root);
  return root;
}

export function childrenOf(element: Element): Node[] {
  const assigned = element instanceof HTMLSlotElement ? element.assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  const children: Node[] = [];
  for (let child: Node | null = (shadowOf(element) ?? element).firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}

export function parentOf(node: Node): Element | null {
  const parent = node.parentNode;
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  // `assignedSlot` hides the slots of a closed root.
  const slots = [...(shadowOf(parent)?.querySelectorAll('slot') ?? [])];
  return slots.find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** The element itself comes first. */
export function lineageOf(node: Node): Element[] {
  const lineage: Element[] = [];
  for (let at = node instanceof Element ? node : parentOf(node); at; at = parentOf(at)) lineage.push(at);
  return lineage;
}

function descend(pick: (root: Document | ShadowRoot) => Element | null): Element | null {
  let element = pick(document);
  while (element) {
    const root = shadowOf(element);
    const inner = root && pick(root);
    if (!inner || inner.getRootNode() !== root) break;
    element = inner;
  }
  return element;
}

export function focusedElement(): Element | null {
  return descend((root) => root.activeElement);
}

export function elementAt(x: number, y: number): Element | null {
  return descend((root) => root.elementFromPoint(x, y));
}

export function referencedBy(element: Element, attribute: string): Element[] {
  const root = element.getRootNode() as Document | ShadowRoot;
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById(id) ?? []);
}

/** Lasts for one turn of the script, in which the page can't change. */
const labelIndexes = new Map<Node, Map<Element | null, HTMLLabelElement[]>>();

/** `labels` searches the whole document for each field, and a custom element has none. */
export function labelsOf(element: Element): HTMLLabelElement[] {
  if (!element.hasAttribute('id')) {
    const around = element.closest('label');
    return around?.control === element ? [around] : [];
  }
  const root = element.getRootNode() as Document | ShadowRoot;
  if (!labelIndexes.has(root)) {
    labelIndexes.set(
      root,
      Map.groupBy(root.querySelectorAll('label'), (label) => label.control),
    );
    queueMicrotask(() => labelIndexes.clear());
  }
  return labelIndexes.get(root)?.get(element) ?? [];
}

export function isTextControl(element: Element): element is HTMLInputElement | HTMLTextAreaElement {
  return element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement;
}

/** Resolves after the page has drawn, or soon where it draws nothing, as in a hidden frame. */
export function nextFrame(): Promise<void> {
  return new Promise((resolve) => {
    requestAnimationFrame(() => resolve());
    setTimeout(resolve, 50);
  });
}

export function rectsOf(node: Node): DOMRect[] {
  if (node instanceof Element && node.getClientRects().length > 0) return [...node.getClientRects()];
  const range = new Range();
  range.selectNodeContents(node);
  return [...range.getClientRects()];
}

export function boxOf(node: Node): DOMRect {
  return rectsOf(node)[0] ?? new DOMRect();
}
