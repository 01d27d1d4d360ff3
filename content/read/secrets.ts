import { isTextControl, labelsOf } from '../dom.ts';

const AUTOCOMPLETE = /password|one-time-code|cc-(number|csc|exp)/;
const WORDS =
  /pass(word|code|phrase)|(?<!gift.?)card.?(number|no\b)|\b(cvv|cvc|csc|otp|pin)\b|(security|one.time|verification).code/i;

// A "show password" button changes the field's type, but not what it holds.
const known = new WeakSet<Element>();

export function isSecret(element: Element): boolean {
  if (known.has(element)) return true;
  if (!isTextControl(element) || /^(checkbox|radio|submit|button|reset|image)$/.test(element.type)) return false;
  const labels = labelsOf(element).map((label) => label.textContent);
  const words = [element.name, element.id, element.placeholder, element.ariaLabel, ...labels].join(' ');
  const secret =
    element.type === 'password' ||
    AUTOCOMPLETE.test(element.getAttribute('autocomplete') ?? '') ||
    WORDS.test(words.replaceAll('_', ' '));
  if (secret) known.add(element);
  return secret;
}
