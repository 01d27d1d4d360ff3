// All of a page's text is quoted or follows a marker on its own line, so none of it can pass for Tiller's words.
import { FRAMING, NOTICES } from './roles.ts';
import { type Entry, has, type Snapshot, STATES } from './snapshot.ts';
import { isControl, layerOf } from './structure.ts';
import type { Unit } from './units.ts';
import { clip, quote, tidy } from './words.ts';

const NAME_LENGTH = 80;
const TEXT_LENGTH = 140;
const CELL_LENGTH = 60;
const MESSAGE_LENGTH = 300;
const SHOWN_OPTIONS = 5;
const SHOWN_CELLS = 8;

type Relevance = (entry: Entry) => number;

/** How errors and approvals speak of an element. */
export function describe({ role, name }: Pick<Entry, 'role' | 'name'>): string {
  return name ? `${role} ${quote(clip(name, NAME_LENGTH))}` : `the unnamed ${role}`;
}

function detailsOf(entry: Entry): string {
  const { value, options = [], problem, input = '' } = entry;
  const kind = /^(date|time|datetime-local|month|week|color|file)$/.test(input) && ` (${input})`;
  const states = STATES.filter((state) => state !== 'unchecked' && has(entry, state)).map((state) => ` ${state}`);
  const others = options.filter((option) => option && option !== value);
  const shown = others.slice(0, SHOWN_OPTIONS).map((option) => quote(clip(option, 30)));
  const offer = shown.length > 0 && ` (or ${shown.join(' ')}${others.length > SHOWN_OPTIONS ? ' …' : ''})`;
  const parts = [
    kind,
    value && ` = ${quote(clip(value, CELL_LENGTH))}`,
    offer,
    ...states,
    problem && ` invalid: ${quote(clip(problem, TEXT_LENGTH))}`,
  ];
  return parts.filter(Boolean).join('');
}

function renderParts(parts: Entry[], textLength: number): string {
  let listed: string | undefined;
  const rendered = parts.map((entry) => {
    const control = isControl(entry);
    const details = control ? detailsOf(entry) : '';
    const name = quote(clip(entry.name, control ? NAME_LENGTH : textLength));
    const lead = listed === entry.role ? ', ' : ` ${control || entry.role === 'img' ? `${entry.role} ` : ''}`;
    listed = control && !details ? entry.role : undefined;
    return lead + name + details;
  });
  return rendered.join('').trimStart();
}

export function renderUnit({ parts, isRow, region }: Unit, relevance: Relevance): string {
  const [first] = parts;
  if (isRow) {
    const cells = parts.filter((part) => part.role !== 'img' || relevance(part) > 0 || parts.length === 2);
    const kept = cells.filter((part, index) => index < SHOWN_CELLS || part.role === 'button' || relevance(part) > 0);
    return `- ${renderParts(kept.slice(0, 2 * SHOWN_CELLS), CELL_LENGTH)}`;
  }
  if (region && NOTICES.has(region.role) && !isControl(first))
    return `${region.role} ${quote(clip(first.name, MESSAGE_LENGTH))}`;
  const isHeading = first.role === 'heading' || (first.role === 'text' && first.parent?.role === 'heading');
  return isHeading ? `## ${clip(first.name, NAME_LENGTH)}` : renderParts(parts, TEXT_LENGTH);
}

function markerOf({ region }: Unit): string {
  const layer = region && layerOf(region);
  if (layer) return `[${layer.name ? describe(layer) : layer.role}]`;
  return region && FRAMING.has(region.role) ? '[nav]' : '[page]';
}

function isListed({ parts: [first], isRow }: Unit): boolean {
  return !isRow && /^(link|button|tab|menuitem|option)$/.test(first.role) && detailsOf(first) === '';
}

/** In the page's order, but with dialogs and open menus first. Neighbouring links or buttons share a line. */
export function renderUnits(units: Unit[], relevance: Relevance): string[] {
  const order = ({ region, parts }: Unit): number => parts[0].index - (region && layerOf(region) ? 1e9 : 0);
  const lines: string[] = [];
  let previous: Unit | undefined;
  for (const unit of units.toSorted((a, b) => order(a) - order(b))) {
    const [first] = unit.parts;
    const moved = markerOf(unit) !== (previous ? markerOf(previous) : '[page]');
    if (moved) lines.push(markerOf(unit));
    const joins = previous && !moved && isListed(unit) && isListed(previous) && previous.parts[0].role === first.role;
    const isSibling = previous?.parts[0].parent === first.parent || markerOf(unit) === '[nav]';
    lines.push(
      joins && isSibling ? `${lines.pop()}, ${quote(clip(first.name, NAME_LENGTH))}` : renderUnit(unit, relevance),
    );
    previous = unit;
  }
  return lines;
}

/** The query is left out: it is long, and may hold what a form sent. */
export function renderTitle({ title, url }: Snapshot, length: number): string {
  const { hostname = '', pathname = '', hash = '' } = URL.canParse(url) ? new URL(url) : {};
  const place = (/^[\d.]+$|^localhost$/.test(hostname) ? '' : hostname.replace(/^www\./, '')) + pathname + hash;
  return `Page: ${quote(clip(tidy(title), length))} ${clip(place, length * 0.75)}`;
}
