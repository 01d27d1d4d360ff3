import { wordsOf } from './words.ts';

const SCREENFUL = 60;

const compact = (text: string): string => wordsOf(text).join('');
const unspaced = (text: string): string => text.replace(/[\s\u200b\ufeff]/g, '');

/** The ways to read a formatted number, with a point or a comma before its decimals. */
function amountsIn(text: string): number[] {
  const digits = text.replace(/[^\d.,-]/g, '');
  const [withPoint, withComma] = [
    digits.replace(/,(?=\d{3}|\d\d,)/g, ''),
    digits.replace(/\.(?=\d{3})/g, '').replace(',', '.'),
  ];
  return [withPoint, withComma].filter(Boolean).map(Number);
}

/** Whether a field that shows `value` has taken `text`. A mask may add to it and respell it, but not lose any of it. */
export function tookText(text: string, value: string): boolean {
  if (unspaced(text).toLowerCase() === unspaced(value).toLowerCase()) return true;
  if (compact(text) === '') return text.trim() === '' && compact(value) === '';

  if (/\p{L}/u.test(text)) {
    const symbols = [...text.replace(/[\p{L}\p{N}\p{M}\s-]/gu, '')];
    return compact(text) === compact(value) && symbols.every((symbol) => value.includes(symbol));
  }
  const [whole, decimal] = [/^\d+$/.test(text), /^-\d+$|^-?\d+[.,]\d+$/.test(text)];
  if ((whole || decimal) && !/^0\d/.test(text) && amountsIn(value).includes(Number(text.replace(',', '.'))))
    return true;
  // Dropping a decimal point or adding one changes the amount, though every digit is there.
  if (decimal || (whole && /^\D*[\d,]+\.\d\d\D*$|^\D*[\d.]+,\d\d\D*$/.test(value))) return false;
  // The mask's own country code may stand in front.
  return compact(text) === compact(value) || compact(text) === compact(value.replace(/^\+\d{1,3}[\s(-]/, ''));
}

/** An editor may draw line numbers and turn markup into formatting, so only the words and their order are compared. */
export function showsText(text: string, shown: string): boolean {
  const withoutGutter = (lines: string): string => lines.replace(/^\d+$/gm, '');
  if (compact(shown) === compact(text.replace(/^\d+\. /gm, '')) || compact(shown) === compact(text)) return true;
  const [wanted, drawn] = [compact(withoutGutter(text)), compact(withoutGutter(shown))];
  // Of a long text, a code editor draws only the lines around the caret.
  return wanted !== '' && (drawn === wanted || (drawn.length > SCREENFUL && wanted.endsWith(drawn)));
}
