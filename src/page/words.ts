const FILLER = new Set(
  'a an the to of in on at for and or with into from by is it its my me i this that then please as be'.split(' '),
);

export function tidy(text: string): string {
  return text.replace(/[\s\u200b\ufeff]+/g, ' ').trim();
}

/** Without case, accents or punctuation, which people rarely copy exactly. */
export function wordsOf(text: string): string[] {
  const plain = text.normalize('NFKD').replace(/[\u0300-\u036f'’]/g, '');
  return plain.toLowerCase().match(/[\p{L}\p{N}\p{M}]+/gu) ?? [];
}

/** The form in which names are compared. A name of symbols alone, such as "×", stays as it is. */
export function fold(text: string): string {
  return wordsOf(text).join(' ') || tidy(text);
}

/** The words that carry meaning, with plurals folded. */
export function termsOf(text: string): string[] {
  return wordsOf(text)
    .filter((word) => !FILLER.has(word))
    .map((word) => (word.length > 3 ? word.replace(/ies$/, 'y').replace(/(?<!s)s$/, '') : word));
}

/** Whole words only, so that "Invoice 101" is not found in "Invoice 1014". Both texts must be folded. */
export function holds(text: string, phrase: string): boolean {
  if (/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]$/u.test(phrase)) return text.includes(phrase);
  return ` ${text} `.includes(` ${phrase} `);
}

export function clip(whole: string, length: number): string {
  const text = whole.replaceAll('\u00a0', ' ');
  if (text.length <= length) return text;
  const start = text.slice(0, length).toWellFormed();
  return `${start.replace(/\s+\S{0,20}$/, '')}…`;
}

export function quote(text: string): string {
  return JSON.stringify(text);
}
