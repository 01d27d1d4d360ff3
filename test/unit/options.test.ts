import { expect, test } from 'vitest';
import { describeOffer, findOption } from '../../src/page/options.ts';

const named = (names: string[]): { name: string }[] => names.map((name) => ({ name }));

test.each([
  ['paris', ['Paris, France', 'Parisot'], 'Paris, France'],
  ['Paris', ['Paris, France', 'Paris, Texas'], undefined],
  ['Team', ['Team Plus'], undefined],
  ['c#', ['C', 'C++', 'C#'], 'C#'],
])('%s among %j finds %s', (wanted, names, found) => {
  expect(findOption(named(names), wanted)?.name).toBe(found);
});

test('a long offer is cut and counted', () => {
  expect(describeOffer(named([...'abcdefghijklmn']))).toMatch(/^it offers "a", .*"l" and 2 more$/);
});
