import { ORDINALS } from '../../agent/language/target.ts';
import type { Step } from '../../agent/step.ts';
import { type Chance, capital } from '../chance.ts';
import type { Clause, Edit } from '../episode.ts';
import { ACTIONS } from '../sites/labels.ts';
import * as say from './phrases.ts';

const THINGS =
  'item|entry|user|order|ticket|project|page|file|task|record|account|note|product|member|post|job|request';
const QUOTES = [
  ['"', '"'],
  ['"', '"'],
  ['"', '"'],
  ['"', '"'],
  ["'", "'"],
  ['“', '”'],
  ['`', '`'],
] as const;

/** Puts clauses into words, in the manner of one imagined writer: how they quote, and whether they use capitals. */
class Writer {
  /** The words for a clause's last step, where a turn of its own takes that step. */
  readonly lastParts = new Map<Clause, string>();
  readonly #chance: Chance;
  readonly #quotes: readonly [string, string];
  readonly #quotesLabels: boolean;
  readonly #quotesValues: boolean;
  readonly #lowers: boolean;

  constructor(chance: Chance) {
    this.#chance = chance;
    this.#quotes = chance.pick(QUOTES);
    this.#quotesLabels = chance.odds(0.35);
    this.#quotesValues = chance.odds(this.#quotesLabels ? 0.85 : 0.4);
    this.#lowers = chance.odds(0.35);
  }

  label(text: string): string {
    const cased = this.#lowers ? text.toLowerCase() : text;
    return this.#quotesLabels !== this.#chance.odds(0.08) ? this.#quotes.join(cased) : cased;
  }

  /** A value is typed as it is given, so its case is kept, and one whose end would be unclear is quoted. */
  value(text: string): string {
    const isUnclear = /[,.!?]$|, /.test(text) || (/ (and|then) /.test(text) && this.#chance.odds(0.8));
    return this.#quotesValues || isUnclear ? this.#quotes.join(text) : text;
  }

  fill(template: string, slots: Record<string, string> = {}): string {
    let text = `(${template})`;
    while (/\([^()]*\)/.test(text)) text = text.replace(/\(([^()]*)\)/g, (_, options) => this.#chance.pick(options));
    const thing = this.#chance.odds(0.7) ? this.#chance.pick(THINGS) : this.#chance.fake.word.noun();
    return text.replace(/\{(\w+)\}/g, (_, slot) => ({ thing, things: `${thing}s`, ...slots })[slot as 'thing']);
  }

  join(parts: string[]): string {
    const chance = this.#chance;
    if (parts.length > 2 && chance.odds(0.55))
      return `${parts.slice(0, -1).join(', ')}${chance.pick(' and |, and |, then ')}${parts.at(-1)}`;
    return parts.reduce((text, part) => {
      const join = chance.pick(say.JOINS);
      return text + join + (join === '. ' ? capital(part) : part);
    });
  }

  visit(template: string, { name, noun }: Extract<Clause, { kind: 'visit' }>): string {
    const page = this.#chance.odds(0.6)
      ? 'page'
      : this.fill('section|article|area|screen|tab|{thing}|docs|chapter|guide');
    return this.fill(template, { name: this.label(name), noun: noun ?? page, link: noun ?? 'link' });
  }

  clause(clause: Clause): string {
    const chance = this.#chance;
    switch (clause.kind) {
      case 'visit':
        return this.visit(say.VISIT, clause) + (chance.odds(0.1) ? this.fill(say.WHERE) : '');
      case 'menu': {
        const item = this.label(clause.item);
        this.lastParts.set(clause, `open ${item}`);
        return this.fill(say.MENU, { menu: this.label(clause.menu), item });
      }
      case 'press':
        return this.fill(say.PRESS, { label: this.label(clause.label) });
      case 'search':
        return this.#search(clause);
      case 'fill':
        return this.#form(clause);
      case 'row': {
        const isVerb =
          ACTIONS.split('|').includes(clause.label) && !/Details| /.test(clause.label) && chance.odds(0.25);
        return this.fill(isVerb ? say.ROW_VERB : say.ROW, {
          label: isVerb ? clause.label.toLowerCase() : this.label(clause.label),
          row: this.label(clause.row),
        });
      }
      case 'tick-rows':
        return this.join([
          this.fill(say.TICK_ROWS, { rows: clause.rows.map((row) => this.label(row)).join(' and ') }),
          this.clause({ kind: 'press', label: clause.label }),
        ]);
      case 'confirm':
        return clause.label
          ? this.fill(say.CONFIRM_WITH, { label: this.label(clause.label) })
          : this.fill(clause.accept ? say.CONFIRM : say.DECLINE);
      case 'question':
        return this.fill(say.QUESTION, {
          subject: this.label(clause.subject),
          attribute: clause.attribute.toLowerCase(),
        });
      case 'beyond':
        return this.fill(say.BEYOND, { name: this.label(clause.name) });
      case 'literal':
        return this.#literal(clause.step);
    }
  }

  #literal(step: Step): string {
    if (step.action === 'open') return this.fill('(open|go to|visit|load) {url}', { url: step.url });
    if (step.action === 'press') return this.fill('(press|hit) ({key}|the {key} key)', { key: step.key });
    return this.fill(
      step.action === 'back'
        ? 'go back|come back|return to the previous page|go back again'
        : 'scroll down(| a bit| the page)',
    );
  }

  #search(clause: Extract<Clause, { kind: 'search' }>): string {
    const { query, box, button, nth, named } = clause;
    const chance = this.#chance;
    const slots = {
      query: this.value(query),
      box: this.label(box.replace(/…|\.\.\./, '')),
      name: this.label(named ?? ''),
      nth: nth === 1 ? chance.pick('first|first|first|top|1st|very first') : (ORDINALS[(nth ?? 1) - 1] ?? ''),
    };
    if (nth) this.lastParts.set(clause, `open the ${slots.nth} result`);
    if (nth && !button && chance.odds(0.1)) return this.fill(say.RESULT_OF, slots);
    const parts = button
      ? [this.fill(say.SEARCH_TYPED, slots), this.clause({ kind: 'press', label: button })]
      : [this.fill(say.SEARCH, slots)];
    if (nth) parts.push(this.fill(nth === 1 && chance.odds(0.06) ? say.FIRST_RESULT : say.RESULT, slots));
    if (named) parts.push(this.fill(say.NAMED_RESULT, slots));
    if (nth || named) this.lastParts.set(clause, parts.at(-1) ?? '');
    return this.join(parts);
  }

  #form({ edits, send }: Extract<Clause, { kind: 'fill' }>): string {
    const chance = this.#chance;
    const slots = ({ label, value }: Edit): Record<string, string> => ({
      label: this.label(label),
      value: this.value(value),
    });
    const list = (items: string[]): string =>
      items.length > 1
        ? `${items.slice(0, -1).join(', ')}${chance.pick(' and | and |, ')}${items.at(-1)}`
        : items.join('');
    const templates = { type: say.TYPE, select: say.SELECT, radio: say.RADIO, check: say.CHECK, uncheck: say.UNCHECK };
    let parts = edits.map((edit) => this.fill(templates[edit.kind], slots(edit)));

    const [first] = edits;
    if (edits.every(({ kind }) => kind === 'type' || kind === 'select') && chance.odds(0.4)) {
      // One writer words every pair alike.
      const pair = this.fill(say.PAIR, { label: '{label}', value: '{value}' });
      const pairs = list(edits.map((edit) => this.fill(pair, slots(edit))));
      if (send === true && chance.odds(0.4)) return `${this.fill(say.SEND_LEAD)} ${pairs}`;
      parts = [`${this.fill(send && chance.odds(0.25) ? say.SEND_LEAD : say.FORM_LEAD)} ${pairs}`];
    } else if (
      first &&
      /check/.test(first.kind) &&
      edits.every(({ kind }) => kind === first.kind) &&
      edits.length > 1 &&
      chance.odds(0.6)
    ) {
      parts = [
        `${chance.pick(first.kind === 'check' ? 'tick|check|enable|turn on|tick both' : 'untick|uncheck|disable|turn off')} ${list(edits.map(({ label }) => this.label(label)))}`,
      ];
    }

    if (send === false) return `${this.join(parts)} ${this.fill(say.HOLD_BACK)}`;
    if (send === true) parts.push(this.fill(say.SEND));
    if (typeof send === 'string')
      parts.push(
        chance.odds(0.12)
          ? send.toLowerCase()
          : this.fill(chance.odds(0.2) ? say.SEND_WITH : say.PRESS, { label: this.label(send) }),
      );
    return this.join(parts);
  }
}

/** How many steps of a script carry out a clause. */
function stepsOf(clause: Clause): number {
  switch (clause.kind) {
    case 'menu':
      return 2;
    case 'search':
      return 1 + Number(clause.button !== undefined) + Number(Boolean(clause.nth ?? clause.named));
    case 'fill':
      return clause.edits.length + Number(Boolean(clause.send));
    case 'tick-rows':
      return clause.rows.length + 1;
    case 'question':
    case 'beyond':
      return 0;
    default:
      return 1;
  }
}

export interface Wording {
  goal: string;
  /** What is left of the goal before each step of the script, in the goal's own words as far as it has them. */
  rests: string[];
}

export function wordGoal(clauses: Clause[], chance: Chance): Wording {
  const writer = new Writer(chance);
  const [first] = clauses;
  const place =
    first?.kind === 'visit' && clauses.length > 1 && chance.odds(0.25) ? writer.visit(say.PLACE, first) : undefined;
  const texts = clauses.map((clause) => writer.clause(clause));
  const body = writer.join(texts.slice(place ? 1 : 0));
  let from = 0;
  const rests = clauses.flatMap((clause, index) => {
    const text = texts[index] ?? '';
    const start = place && index === 0 ? 0 : Math.max(0, body.toLowerCase().indexOf(text.toLowerCase(), from));
    from = place && index === 0 ? 0 : start + text.length;
    const steps = Array.from({ length: Math.max(1, stepsOf(clause)) }, () => body.slice(start));
    const lastPart = writer.lastParts.get(clause);
    const at = lastPart ? body.toLowerCase().indexOf(lastPart.toLowerCase(), start) : -1;
    if (lastPart) steps[steps.length - 1] = at < 0 ? lastPart + body.slice(from) : body.slice(at);
    return steps;
  });

  let text = chance.odds(0.12) ? chance.pick(say.OPENINGS) + body : body;
  if (place) text = chance.odds(0.75) ? `${place}${chance.pick(', |, | |: ')}${body}` : `${body} ${place}`;
  const ending = /[?/]$/.test(text)
    ? ''
    : chance.weighted([
        [10, ''],
        [9, '.'],
        [0.6, ' please'],
        [0.3, ', thanks'],
      ]);
  return { goal: (chance.odds(0.55) ? capital(text) : text) + ending, rests };
}
