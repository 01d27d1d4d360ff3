import { en } from 'chrono-node';

export interface Day {
  year: number;
  /** From 1. */
  month: number;
  day: number;
}

export type Unit = 'year' | 'month' | 'day' | 'hour' | 'minute' | 'second' | 'period';

const pad = (number: number | null): string => String(number ?? 0).padStart(2, '0');

function parse(text: string): ReturnType<typeof en.parse>[number]['start'] | undefined {
  // A dotted date starts with the day wherever it is written.
  const parser = /^\d\d?\.\d\d?\.\d+/.test(text) ? en.GB : en.casual;
  const [result] = parser.parse(text, new Date(), { forwardDate: true });
  return result && result.text.length >= text.trim().length / 2 ? result.start : undefined;
}

export function isAmbiguousDate(text: string): boolean {
  const [, first, second] = text.trim().match(/^(\d\d?)[/-](\d\d?)[/-]\d{2,4}\b/) ?? [];
  return Number(first) <= 12 && Number(second) <= 12 && Number(first) !== Number(second);
}

export function parseDay(text: string): Day | undefined {
  const date = parse(text);
  if (!date || !(date.isCertain('day') || date.isCertain('weekday'))) return undefined;
  return { year: date.get('year') ?? 0, month: date.get('month') ?? 0, day: date.get('day') ?? 0 };
}

/** The day, if the text is a date with its year and nothing more, and can be read in only one way. */
export function plainDay(text: string): Day | undefined {
  if (text.length > 40 || !/(?<!\d)\d{4}(?!\d)/.test(text) || /\d:\d/.test(text) || isAmbiguousDate(text))
    return undefined;
  return en.strict
    .parse(text)
    .concat(en.GB.parse(text))
    .some((found) => found.text === text.trim())
    ? parseDay(text)
    : undefined;
}

export function isSameDay(a: Day | undefined, b: Day | undefined): boolean {
  return a !== undefined && a.year === b?.year && a.month === b.month && a.day === b.day;
}

/** The keys for each segment of a date or time field. A date that could be read two ways is taken in the field's order. */
export function segmentsFor(text: string, units: (Unit | undefined)[]): string[] | undefined {
  if (text.trim() === '') return units.map(() => '');
  const numbers = text.match(/\d+/g) ?? [];
  if (isAmbiguousDate(text))
    return numbers.length === units.length && units[0] !== 'year'
      ? numbers.map((number) => number.padStart(2, '0'))
      : undefined;
  const date = parse(text);
  if (!date || (units.includes('day') && !parseDay(text)) || (units.includes('hour') && !date.isCertain('hour')))
    return undefined;
  const hour = date.get('hour') ?? 0;
  return units.map((unit = 'day') => {
    if (unit === 'period') return hour < 12 ? 'a' : 'p';
    return pad(unit === 'hour' && units.includes('period') ? hour % 12 || 12 : date.get(unit));
  });
}

/** The value that a native input of this type takes for the text, which is kept if it is not a date or time. */
export function nativeValue(text: string, type: string | undefined): string {
  if (type === 'color') return text.toLowerCase();
  const date = /^\d{4}-\d\d(-\d\d(T[\d:]+)?)?$|^\d\d:\d\d(:\d\d)?$/.test(text) ? undefined : parse(text);
  if (!date) return text;
  const month = `${date.get('year')}-${pad(date.get('month'))}`;
  const day = `${month}-${pad(date.get('day'))}`;
  const time = `${pad(date.get('hour'))}:${pad(date.get('minute'))}`;
  const hasDay = parseDay(text) !== undefined;
  const hasTime = date.isCertain('hour');
  if (type === 'month' && date.isCertain('month')) return month;
  if (type === 'date' && hasDay) return day;
  if (type === 'time' && hasTime) return time;
  return type === 'datetime-local' && hasDay && hasTime ? `${day}T${time}` : text;
}
