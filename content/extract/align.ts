import { parseAmount } from '../../src/tools/table/amount.ts';
import { kindOfCell } from '../../src/tools/table/columns.ts';
import { isHeading } from './boxes.ts';
import { buildOf, classesOf, type Field } from './fields.ts';

/** A column of cards: the field that each card has there, if any. */
export interface Slot {
  model: Traits;
  fields: Map<number, Field>;
}

interface Traits {
  label?: string;
  route: string;
  marks: Set<string>;
  /** The classes of the innermost box that has any. */
  own: string[];
  look: string;
  text: string;
}

const MAX_SLOTS = 80;
const PLAIN_WORDS =
  /^(card|item|list|row|col|cell|text|field|value|content|inner|wrap(per)?|container|body|info|meta|views?|font|bold|muted|small|large|left|right|center|flex|block|grid|btn|link|css|span|gray|grey|base|semibold|medium|primary|secondary|truncate|inline|root|mui|typography|section|detail|white|hidden|main|unstyled|trigger|underline|decoration|nowrap|break|ellipsis|normal|italic|uppercase)$/;

function lookOf(text: string): string {
  if (/^\S+@\S+$/.test(text)) return 'Email';
  if (/^\+?[\d\s().-]{10,}$/.test(text) && /\d{3}\D+\d{3}/.test(text) && !parseAmount(text)) return 'Phone';
  if (parseAmount(text)?.isMoney) return 'Price';
  return { date: 'Date', number: 'Number', text: 'Text' }[kindOfCell(text)];
}

function traitsOf({ label, path, text }: Field): Traits {
  // One card's title may be a link, or bold, where the next one's is not.
  const telling = path.filter(({ element }) => !element.matches(':is(a, b, strong, em, ins, font):not([class])'));
  const marks = new Set(telling.flatMap((box) => [box.element.localName, ...classesOf(box)]));
  const own = path.map(classesOf).findLast(({ length }) => length > 0) ?? [];
  return { label, route: path.map(buildOf).join(' '), marks, own, look: lookOf(text), text };
}

function likeness(a: Traits, b: Traits): number {
  if (a.label || b.label) return a.label === b.label ? 10 : 0;
  const shared = a.marks.intersection(b.marks).size;
  const overlap = a.marks.size + b.marks.size === 0 ? 1 : shared / (a.marks.size + b.marks.size - shared);
  const differs = a.own.length > 0 && b.own.length > 0 && !a.own.some((name) => b.own.includes(name));
  if (differs || overlap < 0.3) return 0;
  const agreements = [a.route === b.route, a.own.join() === b.own.join(), a.look === b.look, a.text === b.text];
  return 3 * overlap + agreements.filter(Boolean).length;
}

/** For each field, the slot that it takes in the best alignment that keeps their order. */
function match(slots: Slot[], traits: Traits[]): (Slot | undefined)[] {
  const width = slots.length + 1;
  const best = new Float32Array((traits.length + 1) * width);
  const at = (field: number, slot: number): number => best[field * width + slot] ?? 0;
  for (const [field, own] of [...traits.entries()].reverse()) {
    for (const [slot, { model }] of [...slots.entries()].reverse())
      best[field * width + slot] = Math.max(
        at(field + 1, slot),
        at(field, slot + 1),
        likeness(model, own) + at(field + 1, slot + 1),
      );
  }
  let slot = 0;
  return traits.map((own, field) => {
    for (let next = slot; next < slots.length; next++) {
      const score = likeness((slots[next] as Slot).model, own);
      if (score === 0 || Math.abs(score + at(field + 1, next + 1) - at(field, slot)) > 1e-3) continue;
      slot = next + 1;
      return slots[next];
    }
    return undefined;
  });
}

/** Neighbours of which each card has exactly one are one column, such as "in stock" and "sold out" in their own styles. */
function joinAlternatives(slots: Slot[], cards: number): Slot[] {
  const joined: Slot[] = [];
  let run: Slot[] = [];
  for (const slot of slots) {
    const excludes = (other: Slot): boolean =>
      !other.model.label &&
      !slot.model.label &&
      other.model.look === slot.model.look &&
      [...slot.fields.keys()].every((card) => !other.fields.has(card));
    run = [...run.slice(run.findLastIndex((other) => !excludes(other)) + 1), slot];
    const fields = new Map(run.flatMap((part) => [...part.fields]));
    joined.push(slot);
    if (fields.size < cards) continue;
    joined.splice(-run.length, run.length, { model: (run[0] ?? slot).model, fields });
    run = [];
  }
  return joined;
}

/** Lines up the cards' fields. The fullest card goes first, so that the others have gaps and not new columns. */
export function align(cards: Field[][]): Slot[] {
  const counts = new Map<string | undefined, number>();
  for (const { label } of cards.flat()) counts.set(label, (counts.get(label) ?? 0) + 1);
  const isRare = (label?: string): boolean =>
    (counts.get(label) ?? 0) < Math.min(cards.length, Math.max(2, cards.length / 10));
  const slots: Slot[] = [];
  for (const [card, given] of [...cards.entries()].sort(([, a], [, b]) => b.length - a.length)) {
    const fields = given.map((field) =>
      field.whole && isRare(field.label) ? { text: field.whole, path: field.path } : field,
    );
    const traits = fields.map(traitsOf);
    const matched = match(slots, traits);
    let last: Slot | undefined;
    for (const [index, field] of fields.entries()) {
      const model = traits[index] as Traits;
      const isFree = (slot: Slot): boolean => !slot.fields.has(card) && !matched.includes(slot);
      let slot =
        matched[index] ?? slots.find((other) => model.label && other.model.label === model.label && isFree(other));
      if (!slot && slots.length < MAX_SLOTS) {
        slot = { model, fields: new Map() };
        slots.splice(last ? slots.indexOf(last) + 1 : 0, 0, slot);
      }
      slot?.fields.set(card, field);
      last = slot ?? last;
    }
  }
  return joinAlternatives(
    slots.filter(({ fields }) => [...fields.values()].some(({ text }) => text)),
    cards.length,
  );
}

export function keyOfSlot({ model, fields }: Slot): string {
  const all = [...fields.values()];
  const common = model.own.filter((name) => all.every(({ path }) => path.some((box) => classesOf(box).includes(name))));
  return model.label ?? (common.slice(0, 1).join() || model.route.replace(/\.\S*| a\b\S*/g, '') || 'text');
}

/** By its label, else by what the markup calls it, else by what it looks like. */
export function nameOfSlot({ model, fields }: Slot): string {
  if (model.label) return model.label;
  const path = fields.values().next().value?.path ?? [];
  const clues = path
    .slice(-2)
    .reverse()
    .flatMap(({ element }) => [
      element.getAttribute('itemprop'),
      element.getAttribute('data-field'),
      ...element.classList,
      element.getAttribute('data-testid'),
    ]);
  const words = clues.map((clue) => {
    const parts =
      clue && !/\d|:/.test(clue)
        ? clue
            .replace(/^.*__/, '')
            .replace(/([a-z])([A-Z])/g, '$1 $2')
            .toLowerCase()
            .split(/[^a-z]+/)
        : [];
    return parts
      .filter((word) => word.length > 2 && /[aeiouy]/.test(word) && !PLAIN_WORDS.test(word))
      .slice(-2)
      .join(' ');
  });
  const named = words.find(Boolean) ?? '';
  if (path.some(isHeading) && !/name|title/.test(named)) return 'Title';
  return named
    ? named.charAt(0).toUpperCase() + named.slice(1)
    : path.at(-1)?.element.localName === 'a' && model.look === 'Text'
      ? 'Name'
      : model.look;
}
