import { en } from 'chrono-node';
import { wordsOf } from '../../page/words.ts';
import { plainText } from './amount.ts';
import { calendarWord } from './calendar-words.ts';

/** Times on the clock as written, in milliseconds. The end is not part of it. */
export interface Period {
  start: number;
  end: number;
}

export type Order = 'day' | 'month';
/** What the text means if the day comes first, and if the month does. */
export type Readings = Partial<Record<Order, Period>>;

const DAY = 86_400_000;
const TIME =
  /T?(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?\s*(?:([ap])\.?\s?m\b\.?)?\s*(?:Z|UTC|GMT|[CEMP]E?[SD]?T)?(?:[+-]\d\d:?\d\d)?/i;
const JOINERS = /^(st|nd|rd|th|er|o|of|de|del|at|um|a|as|uhr|г|года|р|r|年|月|日|년|월|일)$|^[\u1100-\u11ff]+$/;
const MONTHS_IN = { month: 1, quarter: 3, year: 12 };

function months(year: number, month: number, count: number): Period {
  return { start: Date.UTC(year, month - 1), end: Date.UTC(year, month - 1 + count) };
}

function dayOf(written = '', month = 0, day = 0): Period | undefined {
  if (!/^(\d\d|[12]\d{3})$/.test(written) || month < 1 || month > 12) return undefined;
  // POSIX's rule for a year of two digits.
  const year = Number(written) + (written.length > 2 ? 0 : Number(written) < 69 ? 2000 : 1900);
  const start = Date.UTC(year, month - 1, day);
  return new Date(start).getUTCDate() === day ? { start, end: start + DAY } : undefined;
}

const certain = (period: Period | undefined): Readings => (period ? { day: period, month: period } : {});

function fromFigures(text: string, [a = '', b = '', c]: string[], locale = ''): Readings {
  if (c === undefined) {
    const [year, month] = a.length === 4 ? [a, b] : [b, a];
    const isMonth = /^([12]\d{3}(-\d\d|\s*[年년]\s*\d\d?\s*[月월])|\d\d?\/[12]\d{3})$/.test(text);
    return certain(isMonth && dayOf(year, +month, 1) ? months(+year, +month, 1) : undefined);
  }
  if (!/\d\s*[-/.年년]\s*\d+\s*[-/.月월]\s*\d/.test(text)) return {};
  if (a.length === 4 || (c.length < 4 && /^(ja|zh|ko|hu)\b/.test(locale))) return certain(dayOf(a, +b, +c));
  const day = dayOf(c, +b, +a);
  // A dotted date starts with the day wherever it is written.
  return text.includes('.') && day ? certain(day) : { day, month: dayOf(c, +a, +b) };
}

function fromWords(month: number, [a = '', b]: string[]): Period | undefined {
  if (b === undefined) return a.length === 4 && dayOf(a, month, 1) ? months(+a, month, 1) : undefined;
  return a.length === 4 ? dayOf(a, month, +b) : dayOf(b, month, +a);
}

function atTime(day: Period | undefined, time: RegExpMatchArray | null): Period | undefined {
  if (!day || !time) return day;
  const [, hour = 0, minute = 0, second, half] = time;
  const hours = half ? (+hour % 12) + (/p/i.test(half) ? 12 : 0) : +hour;
  const start = day.start + ((hours * 60 + +minute) * 60 + +(second ?? 0)) * 1000;
  return { start, end: start + (second ? 1000 : 60_000) };
}

function fromRelative(text: string, now: Date): Period | undefined {
  const date = en.casual.parseDate(text, now);
  if (!date) return undefined;
  const day = dayOf(String(date.getFullYear()), date.getMonth() + 1, date.getDate());
  return /second|minute|hour|now/i.test(text) ? atTime(day, date.toTimeString().slice(0, 8).match(TIME)) : day;
}

/** A day, a moment or a month, in figures or in words. It needs its year, which is never guessed. */
export function parseDate(cell: string, locale: string | undefined, now: Date): Readings {
  if (cell.length > 60) return {};
  const plain = plainText(cell);
  if (/^(today|yesterday|tomorrow|just now|(\w+ ){2,3}ago)$/i.test(plain)) return certain(fromRelative(plain, now));
  const time = plain.match(TIME);
  const text = plain.replace(TIME, ' ').trim();
  const figures = text.match(/\d+/g) ?? [];
  if (figures.length === 0 || figures.length > 3) return {};
  const words = wordsOf(text.replace(/\d+/g, ' ')).filter((word) => !JOINERS.test(word));
  const meanings = words.map((word) => calendarWord(word, locale));
  // A date in words is plain enough to bear one word more, as in "Posted 3 May 2026".
  const spare = meanings.some(Boolean) && figures.length === 2 && /\d{4}/.test(text) ? 1 : 0;
  if (meanings.filter((meaning) => meaning === undefined).length > spare) return {};
  // The Spanish "mar" is Tuesday as well as March, and the weekday comes first.
  const month = meanings.findLast(Boolean);
  if (month && figures.length === 3) return {};
  const readings = month ? certain(fromWords(month, figures)) : fromFigures(text, figures, locale);
  return { day: atTime(readings.day, time), month: atTime(readings.month, time) };
}

/** The periods that only a goal speaks of: "2026", "Q1 2026", "last year", "past 30 days". */
export function namedPeriod(value: string, now: Date): Period | undefined {
  const text = wordsOf(value)
    .join(' ')
    .replace(/^(in )?(the )?/, '');
  if (/^[12]\d{3}$/.test(text)) return months(+text, 1, 12);
  const [, quarter, year] = text.match(/^q([1-4]) (\d{4})$/) ?? [];
  if (quarter && year) return months(+year, +quarter * 3 - 2, 3);

  const today = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate());
  const [, count, span] = text.match(/^(?:last|past) (\d+) (day|week|month|year)s?$/) ?? [];
  const since = count && fromRelative(`${count} ${span}s ago`, now);
  if (since) return { start: since.end, end: today + DAY };

  const [, which, unit] = text.match(/^(last|previous|this|next) (week|month|quarter|year)$/) ?? [];
  if (!unit) return undefined;
  const shift = which === 'this' ? 0 : which === 'next' ? 1 : -1;
  if (unit === 'week') {
    const start = today + (7 * shift - ((now.getDay() + 6) % 7)) * DAY;
    return { start, end: start + 7 * DAY };
  }
  const length = MONTHS_IN[unit as keyof typeof MONTHS_IN];
  return months(now.getFullYear(), (Math.floor(now.getMonth() / length) + shift) * length + 1, length);
}
