import { isTextControl, labelsOf } from '../dom.ts';

// Not `new-password`, which pages put on any field to turn autofill off.
const AUTOCOMPLETE = /current-password|one-time-code|cc-(number|csc|exp)/;
const WORDS =
  /pass(word|code|phrase)|(?<!gift.?)card.?(number|no\b)|\b(cvv|cvc|csc|otp|pin)\b|(security|one.time|verification).code/i;

// A "show password" button changes the field's type, but not what it holds.
const known = new WeakSet<Element>();

/** By its length, its issuer's first digit and its Luhn check digit. */
function isCardNumber(value: string): boolean {
  if (value.length > 24) return false;
  const digits = value.replace(/[ -]/g, '');
  if (!/^[2-6]\d{13,18}$/.test(digits)) return false;
  const terms = [...digits].reverse().map((digit, index) => Number(digit) * (1 + (index % 2)));
  return terms.reduce((sum, term) => sum + (term > 9 ? term - 9 : term), 0) % 10 === 0;
}

export function isSecret(element: Element): boolean {
  if (known.has(element)) return true;
  if (!isTextControl(element) || /^(checkbox|radio|submit|button|reset|image)$/.test(element.type)) return false;
  const labels = labelsOf(element).map((label) => label.textContent);
  const words = [element.name, element.id, element.placeholder, element.ariaLabel, ...labels].join(' ');
  const secret =
    element.type === 'password' ||
    AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '') ||
    WORDS.test(words.replaceAll('_', ' ')) ||
    getComputedStyle(element).getPropertyValue('-webkit-text-security') !== 'none';
  if (secret) known.add(element);
  return secret || isCardNumber(element.value);
}
