import { expect, test } from 'vitest';
import type { Models } from '../../sidepanel/host/models.ts';
import { passPracticeGoals } from '../../sidepanel/host/practice-goals.ts';
import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';

const RIGHT = [
  'click link "Pricing"',
  '# search\ntype "rain jacket" into searchbox "Search products" and submit',
  'select "French" in "Language"\nclick "Save"',
];

function practise(replies: string[], truncated = false): Promise<void> {
  const left = [...replies];
  const planner: Models['planner'] = {
    kind: 'general',
    contextTokens: 4096,
    chat: async () => ({ text: left.shift() ?? '', truncated, prefilledTokens: 0 }),
    close() {},
  };
  return passPracticeGoals({ planner, actor: encoderActor(), countTokens: () => 1 }, new AbortController().signal);
}

test('a planner that takes the right first steps passes', async () => {
  await expect(practise(RIGHT)).resolves.toBeUndefined();
});

test.each(['click "Save"', 'select "French" in "Country"', 'Bananas!'])('one reply of %s fails it', async (reply) => {
  await expect(practise(RIGHT.with(2, reply))).rejects.toThrow('Set the language to French');
});

test('a truncated reply fails it', async () => {
  await expect(practise(RIGHT, true)).rejects.toThrow('wrong step');
});
