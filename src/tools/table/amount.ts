import { termsOf, tidy } from '../../page/words.ts';

export type Mark = '.' | ',';

export interface Amount {
  /** A plain decimal for each decimal mark under which the text is a well-formed number. "1.234" has two. */
  readings: Partial<Record<Mark, string>>;
  /** In a form that can be compared: "€" and "EUR" are one unit. Empty for a bare number. */
  unit: string;
  isMoney: boolean;
}

const DIGITS = new Map(
  Intl.supportedValuesOf('numberingSystem').flatMap((numberingSystem) => {
    const { format } = new Intl.NumberFormat('en', { numberingSystem });
    return Array.from({ length: 10 }, (_, digit) => [format(digit), String(digit)] as const);
  }),
);
const CODES = new Set(Intl.supportedValuesOf('currency'));
const SIGNS: Record<string, string> = { '€': 'EUR', '£': 'GBP', US$: 'USD', $US: 'USD', '₹': 'INR', '￥': '¥' };
const CURRENCY =
  /^([A-Z]{0,3} ?\p{Sc} ?[A-Z]{0,2}|(kr|Rs|Rp|R|RM|S?Fr|zł|Kč|Ft|lei|руб|грн|円|元|원|د\.إ|ر\.س|ج\.م)\.?)$/u;
const PARTS = /^([^\d]*?)([.,]?\d(?:[\d.,' ]*\d)?)([eE][+-]?\d{1,2})?([^\d]*)$/;
const FORMS: Record<Mark, RegExp> = {
  '.': /^(\d*|[1-9]\d{0,2}([,' ])(?:\d{2,3}\2)*\d{3})(?:\.(\d+))?$/,
  ',': /^(\d*|[1-9]\d{0,2}([.' ])(?:\d{2,3}\2)*\d{3})(?:,(\d+))?$/,
};

/** With Western digits, and without direction marks or the footnote marks of an encyclopaedia. */
export function plainText(text: string): string {
  return tidy(
    text.replace(/\p{Cf}|\[\w{1,3}\]/gu, '').replace(/(?!\d)\p{Nd}/gu, (digit) => DIGITS.get(digit) ?? digit),
  );
}

/** Whether a cell says that it has no value. */
export function isBlank(cell: string): boolean {
  return /^([\s\p{Pd}]*|n\/?a|null|none)$/iu.test(cell);
}

function unitOf(before: string, after: string): Pick<Amount, 'unit' | 'isMoney'> | undefined {
  const isCurrency = (text: string): boolean => CODES.has(text) || CURRENCY.test(text);
  // "Order 12" and "12 High Street" are not amounts.
  if (before && before !== '%' && !isCurrency(before)) return undefined;
  if (after && !isCurrency(after) && !/^(\p{Sc} ?)?[\p{L}\p{M}%‰°/²³]{1,12}\.?$/u.test(after)) return undefined;
  const parts = [before, after].filter(Boolean);
  const names = parts.map((part) => SIGNS[part] ?? (/^\p{L}{4,}$/u.test(part) ? termsOf(part).join('') : part));
  return { unit: [...new Set(names)].join(' '), isMoney: parts.length > 0 && parts.every(isCurrency) };
}

export function parseAmount(text: string): Amount | undefined {
  if (text.length > 60) return undefined;
  const plain = plainText(text)
    .replace(/[−–‒－]/g, '-')
    .replace(/[’ʼ٬]/g, "'")
    .replace(/[٫．]/g, '.')
    .replaceAll('，', ',')
    .replace(/[٪％]/g, '%')
    .replace(/(?<=\d)[.,]--?(?!\d)|[*†]+$/g, '')
    .replace(/(?<=\p{L})\.(?=\d)/u, '. ');
  const [, before = '', figures, exponent = '', after = ''] = plain.match(PARTS) ?? [];
  if (!figures) return undefined;
  const bracketed = before.includes('(') && after.includes(')');
  const bare = (side: string): string => side.replace(bracketed ? /[-+()]/g : /^\s*[-+]|[-+]\s*$/g, '').trim();
  const unit = unitOf(bare(before), bare(after));
  if (!unit) return undefined;
  const sign = bracketed || before.includes('-') || after.includes('-') ? '-' : '';
  const readings: Amount['readings'] = {};
  for (const mark of ['.', ','] as const) {
    const [found, whole = '', , fraction] = figures.match(FORMS[mark]) ?? [];
    if (found) readings[mark] = `${sign}${whole.replace(/\D/g, '') || 0}${fraction ? `.${fraction}` : ''}${exponent}`;
  }
  return readings['.'] || readings[','] ? { readings, ...unit } : undefined;
}

export function isAmbiguous({ readings }: Amount): boolean {
  return readings['.'] !== undefined && readings[','] !== undefined && readings['.'] !== readings[','];
}
