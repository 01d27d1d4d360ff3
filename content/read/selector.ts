/** Makes CSS that matches just one element in its own document or shadow root. */
export function selectorMaker(): (element: Element) => string {
  const known = new Map<Element, string>();
  const positions = new Map<Element, number>();

  function positionOf(element: Element): number {
    if (!positions.has(element)) {
      for (const [index, child] of [...(element.parentNode?.children ?? [])].entries()) positions.set(child, index + 1);
    }
    return positions.get(element) ?? 1;
  }

  function make(element: Element): string {
    const root = element.getRootNode() as Document | ShadowRoot;
    const id = element.getAttribute('id');
    if (id && root.querySelectorAll(`#${CSS.escape(id)}`).length === 1) return `#${CSS.escape(id)}`;
    if (element === document.documentElement) return ':root';
    const step = `${CSS.escape(element.localName)}:nth-child(${positionOf(element)})`;
    return element.parentElement ? `${selectorOf(element.parentElement)} > ${step}` : `${step}:not(* > *)`;
  }

  function selectorOf(element: Element): string {
    const selector = known.get(element) ?? make(element);
    known.set(element, selector);
    return selector;
  }
  return selectorOf;
}
