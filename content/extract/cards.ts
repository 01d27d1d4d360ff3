import { distinctNames } from '../../src/tools/table/table.ts';
import { splitTotals } from '../../src/tools/table/totals.ts';
import { align, keyOfSlot, nameOfSlot } from './align.ts';
import { ancestorOf, type Box, isHeading } from './boxes.ts';
import { buildOf, classesOf, type Field, fieldsOf } from './fields.ts';
import { type Found, inDrawnOrder, rowOf } from './row.ts';

interface Card {
  box: Box;
  fields: Field[];
}

/** Larger boxes are sections. The limit also bounds how often a box is read, which keeps the whole pass linear. */
const MAX_CARD_SIZE = 300;
const MAX_FIELDS = 60;
const NEVER = /^(a|b|i|em|strong|br|img|input|option|button|label|h[1-6]|t[dhr]|tbody|thead|table|d[dt]|[uo]l)$/;

/** Equal for siblings of one tag, and for cousins too, since a grid's cards are often dealt into rows. */
function shapeOf({ element, parent }: Box): string {
  return `${parent?.parent ? buildOf(parent.parent) : ''} ${parent ? buildOf(parent) : ''} ${element.localName}`;
}

const routesOf = ({ fields }: Card): string[] => [
  ...new Set(fields.map(({ path }) => path.slice(-2).map(buildOf).join())),
];

/** Leaves out what only stands among the cards, such as a heading, an advertisement or a pager. */
function alike(cards: Card[]): Card[] {
  const counts = new Map<string, number>();
  for (const route of cards.flatMap(routesOf)) counts.set(route, (counts.get(route) ?? 0) + 1);
  const [usual = []] = [...Map.groupBy(cards, ({ box }) => buildOf(box)).values()].sort((a, b) => b.length - a.length);
  const [build] = usual.flatMap(({ box }) => classesOf(box).slice(0, 1));
  const isCommon = (route: string): boolean => (counts.get(route) ?? 0) >= Math.max(2, cards.length / 3);
  const common = [...counts.keys()].filter(isCommon).length;
  const usualLength = cards.map(({ fields }) => fields.length).sort((a, b) => a - b)[cards.length >> 1];
  const sharedBy = (card: Card): number => routesOf(card).filter(isCommon).length;
  const isTypical = (card: Card): boolean => {
    if (card.box.element.matches('li, article'))
      return !build || classesOf(card.box).includes(build) || sharedBy(card) > 0;
    if (build && classesOf(card.box).includes(build)) return sharedBy(card) > 0;
    // Paragraphs of prose lead into and out of a list that is made of paragraphs.
    if (card.box.element.localName === 'p') return sharedBy(card) > common / 2 || card.fields.length === usualLength;
    return sharedBy(card) >= Math.max(1, common / 2);
  };
  // Between typical cards, one that has little in common with them is more likely sparse than foreign.
  const [first, last] = [cards.findIndex(isTypical), cards.findLastIndex(isTypical)];
  return cards.filter(
    (card, at) =>
      isTypical(card) || (at > first && at < last && buildOf(card.box) === buildOf(usual[0]?.box ?? card.box)),
  );
}

function isHeader({ box, fields }: Card): boolean {
  return (
    classesOf(box).some((name) => /head|titles|labels/i.test(name)) && !fields.some(({ text }) => /^\W*\d/.test(text))
  );
}

/** In a table made of divs: the first row, or the box before the rows, if it is marked as a header. */
function headerOf([first]: Card[], width: number): string[] | undefined {
  const before = (box?: Box): Box | undefined => box?.parent?.boxes[box.parent.boxes.indexOf(box) - 1];
  const boxes = [before(first?.box), before(first?.box.parent)].filter((box) => box !== undefined);
  const cards = boxes.filter(({ size }) => size < MAX_CARD_SIZE).map((box) => ({ box, fields: fieldsOf(box) }));
  const names = cards.filter(isHeader).map(({ fields }) => fields.map(({ text }) => text).filter(Boolean));
  return width > 1 ? names.find(({ length }) => length === width) : undefined;
}

function tableOf(cards: Card[], shape: string): Found | undefined {
  const slots = align(cards.map(({ fields }) => fields));
  const [first] = cards;
  if (!first?.box.parent || slots.length === 0) return undefined;
  const all = cards.map(({ box }, card) =>
    rowOf(
      box,
      slots.map(({ fields }) => fields.get(card)?.text ?? ''),
    ),
  );
  const filled = slots.reduce((sum, { fields }) => sum + fields.size, 0) / (slots.length * cards.length);
  const isProse = first.box.element.localName === 'p';
  return {
    box: first.box,
    columns: distinctNames(headerOf(cards, slots.length) ?? slots.map(nameOfSlot)),
    keys: distinctNames(slots.map(keyOfSlot)),
    shape,
    ...splitTotals(inDrawnOrder(all, first.box)),
    // A few long, uneven boxes are the sections of an article.
    weight: filled * Math.min(1, (2 * cards.length) / slots.length) * (isProse ? 0.05 : slots.length === 1 ? 0.3 : 0.7),
  };
}

/** Whether the boxes of `outer` only group the records of `inner`, as the rows of a grid do. */
function onlyGroups(outer: Card[], inner: Card[]): boolean {
  const count = (cards: Card[]): number => cards.reduce((sum, { fields }) => sum + fields.length, 0);
  const firsts = new Set(inner.map(({ fields }) => fields.map(({ text }) => text).find(Boolean)));
  // The halves of a card are boxes too, but they start with different things.
  const starts = [...Map.groupBy(inner, (card) => routesOf(card)[0]).values()];
  if (!starts.some(({ length }) => length > 0.7 * inner.length)) return false;
  const areRecords = count(inner) >= 1.8 * inner.length && firsts.size > inner.length / 2;
  return inner.length > outer.length && areRecords && count(inner) >= 0.7 * count(outer);
}

/** Repeated cards and list items outside `taken`. A list of the `wanted` shape counts even with a single card. */
export function readCards(boxes: Box[], taken: Set<Box>, wanted?: string): Found[] {
  const depths = new Map<Box | undefined, number>();
  const covered = new Set<Box | undefined>(taken);
  for (const box of boxes) {
    depths.set(box, (depths.get(box.parent) ?? 0) + 1);
    if (covered.has(box.parent)) covered.add(box);
  }
  const mayBeCard = (box: Box): boolean =>
    !covered.has(box) &&
    box.size <= MAX_CARD_SIZE &&
    (!NEVER.test(box.element.localName) || (box.size > 2 && box.element.matches('a, tr'))) &&
    !isHeading(box);
  const lists: { shape: string; cards: Card[] }[] = [];
  for (const [shape, members] of Map.groupBy(boxes.filter(mayBeCard), (box) => `${depths.get(box)} ${shapeOf(box)}`)) {
    const isWanted = shape === wanted;
    if (!isWanted && new Set(members.map(({ parent }) => parent)).size === members.length) continue;
    const read = members.map((box) => ({ box, fields: fieldsOf(box) }));
    const filled = read.filter((card) => card.fields.length <= MAX_FIELDS && card.fields.some(({ text }) => text));
    const rows = filled.filter((card, index) => index > 0 || !isHeader(card));
    const kept = alike(rows);
    const cards = kept.length === 0 && isWanted ? rows.slice(0, 1) : kept;
    if (cards.length > (isWanted ? 0 : 1)) lists.push({ shape, cards });
  }

  const owners = new Map(lists.flatMap((list) => list.cards.map(({ box }) => [box, list] as const)));
  const dropped = new Set<unknown>();
  for (const list of lists) {
    for (let above = list.cards.at(-1)?.box.parent; above; above = above.parent) {
      const outer = owners.get(above);
      if (!outer || dropped.has(outer)) continue;
      const parts = list.cards.filter(({ box }) => ancestorOf(box, (at) => owners.get(at) === outer));
      const areCells = list.cards.every(({ box, fields }) => fields.length === 1 && !box.element.matches('li'));
      if (onlyGroups(outer.cards, list.cards)) dropped.add(outer);
      else if (parts.length > list.cards.length / 2 && (outer.cards.length > 2 || areCells)) dropped.add(list);
    }
  }
  return lists
    .filter((list) => list.shape === wanted || !dropped.has(list))
    .flatMap(({ shape, cards }) => {
      const sections = sectionsOf(cards, shape);
      const whole = tableOf(cards, shape);
      // The first section's heading is not the name of them all.
      return whole ? [sections.length > 0 ? { ...whole, name: document.title } : whole, ...sections] : [];
    });
}

/** Lists of one build under several headings are offered one by one as well, to be picked by name. */
function sectionsOf(cards: Card[], shape: string): Found[] {
  const parents = [...Map.groupBy(cards, ({ box }) => box.parent)];
  const headings = new Set(parents.map(([, [first]]) => first?.box.heading));
  const boxes = new Set(cards.map(({ box }) => box));
  const isCardTitle = (heading?: Box): boolean => ancestorOf(heading, (at) => boxes.has(at)) !== undefined;
  if (parents.length < 2 || headings.size < parents.length || [...headings].some(isCardTitle)) return [];
  return parents.flatMap(([, part]) => tableOf(part, `${shape} section`) ?? []);
}
