import { expect, test } from 'vitest';
import { GRAMMAR } from '../../src/agent/language/grammar.ts';
import { groundedGrammar } from '../../src/agent/language/grounding.ts';
import { cachedTokenizer } from '../../src/cli/model-cache.ts';
import { loadGrammars } from '../../src/models/builtin/grammar.ts';
import { TURN_END } from '../../src/models/builtin/transcript.ts';

const tokenizer = await cachedTokenizer();
const match = await loadGrammars(tokenizer.vocabulary);

async function allows(grammar: string, reply: string): Promise<boolean> {
  const matcher = await match(grammar);
  const allowed = [...tokenizer.encode(reply), TURN_END].every((token) => matcher.acceptToken(token));
  matcher.dispose();
  return allowed;
}

const grounded = groundedGrammar([
  {
    role: 'user',
    content:
      'Goal: set the city to São Paulo, note say "hi" \\o/ and save\nPage: "Me" /\ntextbox "Home town"\nbutton "Say \\"OK\\""',
  },
]);

test.each([
  ['type "São Paulo" into textbox "Home town"', true],
  ['type "say \\"hi\\" \\\\o/" into "note"', true],
  ['# and save\nclick button "Say \\"OK\\""', true],
  ['type "Sao Paulo" into textbox "Home town"', false],
  ['type "São Pau" into textbox "Home town"', false],
  ['click button "Delete"', false],
  ['type "Home town" into textbox "Home town"', false],
  ['done', false],
])('the grounded grammar, given %j, says %s', async (reply, allowed) => {
  expect(await allows(grounded, reply)).toBe(allowed);
});

test.each([
  ['Step 1 ok.\nNew:\n"Saved"\nNext: nothing', 'click button "Save"', false],
  ['Step 1 ok.\nNew:\n"Saved"\nNext: nothing', 'fail "No."', false],
  ['Step 1 ok.\nNew:\nalert "Refused"\nNext: nothing', 'fail "No."', true],
  ['Step 1 ok.\nNew:\n[dialog]\nbutton "Yes"\nNext: nothing', 'click button "Yes"', true],
  ['Step 1 failed: "Save" is ambiguous: 2 match.\nNext: save', 'click button "Save"', false],
  ['Step 1 failed: "Save" is ambiguous: 2 match.\nNext: save', 'click the first button "Save"', true],
])('after %j, the reply %j is allowed: %s', async (news, reply, allowed) => {
  const messages = ['Goal: save\nPage: "Me" /\nbutton "Save"', news].map((content) => ({ role: 'user', content }));
  expect(await allows(groundedGrammar(messages), reply)).toBe(allowed);
});

test('a link must have to do with the goal, unless the goal picks it by its place', async () => {
  const view = 'Page: "Club" /\nlink "News", "Members", "Members only: rules"';
  const allowed = (goal, name) =>
    allows(
      groundedGrammar([{ role: 'user', content: `Goal: ${goal}\n${view}\nNext: ${goal}` }]),
      `click link "${name}"`,
    );
  expect(await allowed('open members', 'Members')).toBe(true);
  expect(await allowed('open members', 'News')).toBe(false);
  expect(await allowed('open members', 'Members only: rules')).toBe(false);
  expect(await allowed('open the first link', 'News')).toBe(true);
});

test('a value in quotation marks is typed whole', async () => {
  const grammar = groundedGrammar([{ role: 'user', content: 'Goal: put "It stops at 4 mm" in Note\nPage: "Me" /' }]);
  expect(await allows(grammar, 'type "It stops at 4 mm" into "Note"')).toBe(true);
  expect(await allows(grammar, 'type "4 mm" into "Note"')).toBe(false);
});

test('the plain grammar takes any label, and "done" only alone', async () => {
  expect(await allows(GRAMMAR, 'extract\nfilter "Year" >= "2026"\nfor each row\nclick the last link "x"')).toBe(true);
  expect(await allows(GRAMMAR, 'click "Pay"\ndone')).toBe(false);
});
