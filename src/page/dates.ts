import { en } from 'chrono-node';

export interface Day {
  year: number;
  /** From 1. */
  month: number;
  day: number;
}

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
