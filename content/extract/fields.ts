import { parseAmount } from '../../src/tools/table/amount.ts';
import { type Box, isHeading, textOf } from './boxes.ts';

/** One text of a card. */
export interface Field {
  text: string;
  /** What the card itself calls it, as in "Phone: …". */
  label?: string;
  /** The text before a label was cut from it, since a title may hold a colon too. */
  whole?: string;
  /** The boxes that lead to it from the card, its own last. */
  path: Box[];
}

const LABELLED = /^(\p{L}[\p{L}\p{M} .#/'’-]{0,28})\s?[:：]\s+(.+)$/u;
const TAGS = /tag|badge|chip|pill/i;

/** Without digits, which number the rows or come from a build. */
export function classesOf({ element }: Box): string[] {
  return [...element.classList].map((name) => name.replace(/\d+/g, ''));
}

export function buildOf(box: Box): string {
  return `${box.element.localName}.${classesOf(box)[0] ?? ''}`;
}

function isOneText(box: Box): boolean {
  if (box.boxes.length === 0) return true;
  if (box.size > 12 || !box.boxes.every(({ inline }) => inline)) return false;
  // A price's sign and cents often have a span each.
  const isPrice = box.boxes.some((part) => /^(\p{Sc}|[.,]\d\d)$/u.test(textOf(part))) && parseAmount(textOf(box));
  return isHeading(box) || Boolean(isPrice);
}

function isSeries({ boxes }: Box): boolean {
  const [first] = boxes;
  if (!first || !boxes.every((box) => box.size < 5 && buildOf(box) === buildOf(first) && !textOf(box).includes(':')))
    return false;
  const isPlainList =
    first.element.localName === 'li' && boxes.every((box) => classesOf(box).join() === classesOf(first).join());
  return isPlainList || TAGS.test(buildOf(first));
}

function textsIn(box: Box, path: Box[]): Field[] {
  if (isOneText(box)) return [{ text: textOf(box), path }];
  if (path.length > 0 && isSeries(box))
    return [
      {
        text: box.boxes
          .map((part) => textOf(part))
          .filter(Boolean)
          .join(', '),
        path,
      },
    ];
  const fields: Field[] = [];
  let run: (Box | string)[] = [];
  const flush = (): void => {
    // Among words, links and emphasis are part of the sentence. Side by side, they are fields.
    if (run.some((part) => typeof part === 'string' && /[\p{L}\p{N}]/u.test(part)))
      fields.push({ text: textOf(...run), path });
    else for (const part of run) if (typeof part !== 'string') fields.push(...textsIn(part, [...path, part]));
    run = [];
  };
  for (const part of box.parts) {
    const standsAlone =
      typeof part !== 'string' && (!part.inline || part.size > 12 || part.element.matches('button, time'));
    if (standsAlone) flush();
    run.push(part);
    if (standsAlone) flush();
  }
  flush();
  return fields;
}

function isLabel({ text, path }: Field): boolean {
  const box = path.at(-1);
  const named =
    box &&
    (box.element.localName === 'dt' || classesOf(box).some((name) => /^(\w+[_-]+)?(key|field-?label)$/.test(name)));
  const pairs =
    box?.parent?.boxes.length === 2 &&
    box.parent.boxes[0] === box &&
    box.element.localName !== 'label' &&
    /label$/i.test(buildOf(box));
  return text.length <= 30 && (/\p{L}\s?[:：]$/u.test(text) || Boolean(named) || pairs);
}

export function fieldsOf(card: Box): Field[] {
  const texts = textsIn(card, []);
  // An empty box keeps its place only among others of its build, as a cell of a table made of divs does.
  const builds = new Set(texts.flatMap(({ text, path }) => (text ? path.slice(-1).map(buildOf) : [])));
  const fields: Field[] = [];
  let label: string | undefined;
  for (const field of texts) {
    const box = field.path.at(-1) ?? card;
    if (field.text ? /^[|·•,/]$/.test(field.text) : !builds.has(buildOf(box))) continue;
    if (field.text && isLabel(field) && field !== texts.at(-1)) {
      label = field.text.replace(/\s?[:：]$/, '');
      continue;
    }
    const isTitle = field.path.some((part) => isHeading(part) || part.element.matches('a:not(:has(*))'));
    const [, own, rest] = (label || isTitle ? undefined : field.text.match(LABELLED)) ?? [];
    fields.push({
      ...field,
      text: rest ?? field.text,
      whole: own && field.text,
      label: label ?? own ?? box.element.getAttribute('data-label') ?? undefined,
    });
    label = undefined;
  }
  return fields;
}
