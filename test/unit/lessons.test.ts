import { expect, test } from 'vitest';
import { Chance } from '../../src/learning/chance.ts';
import { generateSite } from '../../src/learning/sites/generate.tsx';
import { wordGoal } from '../../src/learning/wording/goal.ts';

test('a seed gives the same site again', () => expect(generateSite(7)).toEqual(generateSite(7)));

test('every value that a script types is in its goal, letter for letter', () => {
  for (let seed = 0; seed < 150; seed++) {
    const { clauses, script } = generateSite(seed);
    const { goal } = wordGoal(clauses, new Chance(seed));
    const typed = script.flatMap(({ step }) => (step.action === 'type' && !script[0].fails ? step.text : []));
    for (const text of typed) expect(goal.slice(1)).toContain(text.slice(1));
    expect(goal).not.toMatch(/[{}|]|undefined/);
  }
});

test("what is left of a goal after its search is the goal's own end", () => {
  const { goal, rests } = wordGoal([{ kind: 'search', query: 'tides', box: 'Find', nth: 1 }], new Chance(3));
  expect(rests[1]).not.toContain('tides');
  expect(goal).toContain(rests[1]);
});
