import type { Entry, Snapshot } from './snapshot.ts';
import { isContent, isControl } from './structure.ts';
import { wordsOf } from './words.ts';

/** One month of a date picker, known by what every calendar has: the days in order, under the month's name. */
export interface Month {
  /** Months since the year 0. */
  number: number;
  days: Entry[];
  previous?: Entry;
  next?: Entry;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'pt', 'nl'];
const MONTHS = new Map(
  LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((style) => {
      const format = new Intl.DateTimeFormat(language, { month: style });
      return Array.from(
        { length: 12 },
        (_, month) => [wordsOf(format.format(new Date(2000, month)))[0], month] as const,
      );
    }),
  ),
);
const HEADER_LENGTH = 30;

const labelsOf = (entry: Entry): string[] => [entry.value ?? entry.name, ...(entry.aliases ?? [])];

function monthIn(texts: string[]): number | undefined {
  const [, isoYear, isoMonth] = texts[0]?.match(/^(\d{4})-(\d\d)-01$/) ?? [];
  if (isoYear) return Number(isoYear) * 12 + Number(isoMonth) - 1;
  const words = texts.flatMap(wordsOf);
  const month = words.map((word) => MONTHS.get(word)).findLast((found) => found !== undefined);
  const year = words.findLast((word) => /^\d{4}$/.test(word));
  return month === undefined || !year ? undefined : Number(year) * 12 + month;
}

function arrowIn(entries: Entry[], words: RegExp): Entry | undefined {
  const arrows = entries.filter(
    (entry) => labelsOf(entry).some((label) => words.test(label)) && !/year|decade/i.test(entry.name),
  );
  return arrows.findLast(isControl) ?? arrows.at(-1);
}

/** Arrows that nothing names are the two buttons on either side of the month's title. */
function arrowsAround(header: Entry[]): [Entry | undefined, Entry | undefined] {
  const isTitle = (entry: Entry): boolean =>
    wordsOf(labelsOf(entry).join(' ')).some((word) => MONTHS.has(word) || /^\d{4}$/.test(word));
  const sides = [header[header.findIndex(isTitle) - 1], header[header.findLastIndex(isTitle) + 1]];
  return sides.every((side) => side?.role === 'button') ? [sides[0], sides[1]] : [undefined, undefined];
}

export function monthsIn(page: Snapshot, isNew: (entry: Entry) => boolean): Month[] {
  const cells = page.entries.filter((entry) => isContent(entry) || entry.role === 'gridcell' || entry.role === 'cell');
  const shows = (entry: Entry | undefined, day: number): boolean =>
    entry !== undefined && [...labelsOf(entry), entry.children?.[0]?.name].includes(String(day));
  const months: Month[] = [];
  for (let start = 0; start < cells.length; start++) {
    if (!shows(cells[start], 1)) continue;
    const days: Entry[] = [];
    for (const cell of cells.slice(start, start + 80)) if (shows(cell, days.length + 1)) days.push(cell);
    const [first] = days;
    if (days.length < 28 || !first || !isNew(first)) continue;

    const header = cells.slice(Math.max(0, start - HEADER_LENGTH), start).filter(isNew);
    const titles = header.filter((entry) => !/\b\d\d?(st|nd|rd|th)?\b/.test(entry.value ?? entry.name));
    const number = monthIn([first.name]) ?? monthIn(titles.flatMap(labelsOf));
    const [left, right] = arrowsAround(titles);
    const previous = arrowIn(header, /prev|left|back|^[‹«<←]$/i) ?? left;
    if (number !== undefined)
      months.push({ number, days, previous, next: arrowIn(header, /next|right|forward|^[›»>→]$/i) ?? right });
    start += 27;
  }
  return months;
}
