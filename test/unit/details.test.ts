import { expect, test } from 'vitest';
import { parseDetails, valueFor } from '../../src/tools/details.ts';

const CLEAN = [
  { label: 'Name', value: 'Ada Quill' },
  { label: 'Site', value: 'https://a.example/?b=c' },
];

test.each([
  'Name: Ada Quill\nSite: https://a.example/?b=c',
  'My details\r\n\r\nName = Ada Quill  \r\nFax:\r\nSite\thttps://a.example/?b=c\r\n',
  '{"Name": "Ada Quill", "web": {"Site": "https://a.example/?b=c"}}',
  JSON.stringify(CLEAN),
])('details are read from %j', (text) => expect(parseDetails(text)).toEqual(CLEAN));

test('a line without a label, and a label with two values, are named', () => {
  expect(() => parseDetails('Name: Ada\n\n12 High Street')).toThrow('Line 3');
  expect(() => parseDetails('Phone: 1\nphone: 2')).toThrow('"Phone" has two values');
});

test.each([
  ['Your full name *', 'Ada Quill'],
  ['Nachname', 'Quill'],
  ['Billing ZIP code (optional)', '4410'],
  ['Company name', undefined],
  ["Spouse's name", undefined],
  ['', undefined],
])('the field %j gets %j', (label, value) => {
  expect(valueFor([label], parseDetails('Name: Ada Quill\nPostcode: 4410'))).toBe(value);
});

test('a name of three words is not split by guessing', () => {
  expect(valueFor(['Last name'], parseDetails('Name: Ada van Quill'))).toBeUndefined();
});
