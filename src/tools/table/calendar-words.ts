import { wordsOf } from '../../page/words.ts';

const LANGUAGES = 'en en-GB de fr es it pt nl sv da nb pl ru uk tr el ar id ro hu cs fi hi he'.split(' ');

/** A month from 1, or 0 for a weekday. */
type Names = Map<string, number>;
const known = new Map<string, Names>();

function namesIn(language: string): Names {
  const cached = known.get(language);
  if (cached) return cached;
  const names: Names = new Map();
  const add = (part: 'weekday' | 'month', options: Intl.DateTimeFormatOptions): void => {
    const format = new Intl.DateTimeFormat(language, { ...options, calendar: 'gregory', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const name = format.formatToParts(Date.UTC(2024, month, 1)).find(({ type }) => type === part)?.value ?? '';
      for (const word of wordsOf(name)) if (!/\d/.test(word)) names.set(word, part === 'month' ? month + 1 : 0);
    }
  };
  for (const length of ['short', 'long'] as const) add('weekday', { weekday: length });
  // Slavic languages and Greek inflect a month's name after a day.
  for (const month of ['short', 'long'] as const)
    for (const day of [undefined, 'numeric'] as const) add('month', { month, day });
  known.set(language, names);
  return names;
}

/** The month that a folded word names, from 1, or 0 for a weekday. The page's own language is asked first. */
export function calendarWord(word: string, locale: string | undefined): number | undefined {
  for (const language of locale ? [locale, ...LANGUAGES] : LANGUAGES) {
    const meaning = namesIn(language).get(word);
    if (meaning !== undefined) return meaning;
  }
  return undefined;
}
