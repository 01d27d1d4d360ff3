import { expect, test } from 'vitest';
import { showsText, tookText } from '../../src/page/typed-value.ts';

test.each([
  ['4155550132', '+1 (415) 555-0132'],
  ['1234.5', '$1,234.50'],
  ['ab12', 'AB 12'],
])('%s is taken by a field that shows %s', (text, value) => {
  expect(tookText(text, value)).toBe(true);
});

test.each([
  ['12.50', '1250'],
  ['1250', '12.50'],
  ['-5', '5'],
  ['a@b.org', 'ab.org'],
  ['415555013299', '(415) 555-0132'],
])('%s is not taken by a field that shows %s', (text, value) => {
  expect(tookText(text, value)).toBe(false);
});

test('an editor may number its lines and draw only the last, but not lose the end', () => {
  const lines = Array.from({ length: 40 }, (_, line) => `call(${line})`);
  expect(showsText('a\nb', '1\na\n2\nb')).toBe(true);
  expect(showsText(lines.join('\n'), lines.slice(20).join('\n'))).toBe(true);
  expect(showsText(lines.join('\n'), lines.slice(0, 20).join('\n'))).toBe(false);
});
