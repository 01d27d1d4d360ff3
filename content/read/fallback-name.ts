import { tidy } from '../../src/page/words.ts';

/** Placeholders that were never filled in, translation keys, identifiers and the names of roles. */
const JUNK =
  /^(undefined|null|\[object \w+\]|button|link|icon|image|click here|.*\{\{.*\}\}.*|[a-z]\w*([._]\w+)+|[a-z]+(-[a-z]+)*-?\d+|(btn|icon)-[\w-]+|[a-z]+([A-Z][a-z\d]+)+)$/;

/** Words in class names that say how an icon is drawn, not what it means. */
const STYLING =
  /^(icons?|ico|btn|button|svg|img|image|fa[srlbd]?|glyphicon|octicon|material|symbols|outlined?|solid|regular|lucide|feather|mdi|small|large|medium|mini|tiny|primary|secondary|default|active|inline|block|flex|text|root|wrapper|container|item|link|clickable|pointer|cursor|invisible|rounded|center|png|gif|jpe?g|webp|mui|css|font|size|\w{1,2})$/;

export function isJunk(name: string): boolean {
  return JUNK.test(name);
}

function meaningOf(identifier: string | null | undefined): string {
  const tokens = (identifier ?? '').split(/\s+/).filter((token) => !/\d|[:[]/.test(token));
  const words = tokens.flatMap((token) => token.replace(/([a-z])([A-Z])/g, '$1 $2').split(/[^a-zA-Z]+/));
  const meaning = words
    .map((word) => word.toLowerCase())
    .filter((word) => word && (word === 'up' || !STYLING.test(word)));
  return [...new Set(meaning)].slice(-3).join(' ');
}

export function tooltipOf(element: Element): string {
  const tip = [...element.attributes].find(({ name }) =>
    /^(title|data-.*(tooltip|tip|title|tippy)(-content)?)$/.test(name),
  );
  return tidy(tip?.value ?? '');
}

/** Names an icon by its tooltip, its picture's file or symbol, or its classes, from the inside out. */
export function iconName(element: Element): string {
  const parts = [...element.querySelectorAll('svg, use, img, i, span, title')].slice(0, 6).reverse();
  parts.push(element);
  const tip = parts.map((part) => (part.localName === 'title' ? part.textContent : tooltipOf(part))).find(Boolean);
  if (tip) return tidy(tip);
  const clues = parts.flatMap((part) => {
    const source = part.getAttribute(part.localName === 'use' ? 'href' : 'src') ?? part.getAttribute('xlink:href');
    const file = source?.startsWith('data:') ? undefined : source?.split('?')[0]?.split(/[/#]/).pop();
    return [part.getAttribute('data-icon'), file, part.getAttribute('data-testid'), part.getAttribute('class')];
  });
  return [...clues, element.id, element.getAttribute('name')].map(meaningOf).find(Boolean) ?? '';
}

export function fieldName(element: Element): string {
  const placeholder = element.getAttribute('data-placeholder');
  return placeholder ? tidy(placeholder) : meaningOf(element.getAttribute('name')) || meaningOf(element.id);
}
