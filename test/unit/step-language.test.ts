import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatStep } from '../../src/agent/language/format.ts';
import { parseReply, parseStep } from '../../src/agent/language/parse.ts';
import { parsePhrase } from '../../src/agent/language/phrase.ts';

describe('a step', () => {
  test.each([
    ['click "Save"', { action: 'click', target: { name: 'Save' } }],
    ['click the "Save" button', { action: 'click', target: { name: 'Save', role: 'button' } }],
    ['click "Delete" in the row for Ada', { action: 'click', target: { name: 'Delete', near: 'Ada' } }],
    ['click the last link "More"', { action: 'click', target: { name: 'More', role: 'link', ordinal: -1 } }],
    [
      'check the box next to "Ada"',
      { action: 'check', checked: true, target: { name: 'the box', loose: true, near: 'Ada' } },
    ],
    ['uncheck "News"', { action: 'check', checked: false, target: { name: 'News' } }],
    [
      'type "tea" into the search box and submit',
      { action: 'type', text: 'tea', submit: true, target: { name: 'the search box', loose: true } },
    ],
    [
      'type "a into b and submit" into "Q and submit"',
      { action: 'type', text: 'a into b and submit', target: { name: 'Q and submit' } },
    ],
    ['type "two\\nlines" into "Note"', { action: 'type', text: 'two\nlines', target: { name: 'Note' } }],
    [
      'select "L" in "Size" in the row for Shirt',
      { action: 'select', option: 'L', target: { name: 'Size', near: 'Shirt' } },
    ],
    ['drag "Go to bed" to "Done"', { action: 'drag', target: { name: 'Go to bed' }, to: { name: 'Done' } }],
    ['scroll down in "Invoices"', { action: 'scroll', direction: 'down', target: { name: 'Invoices' } }],
    ['upload "cv.pdf" to "Résumé"', { action: 'upload', file: 'cv.pdf', target: { name: 'Résumé' } }],
    ['switch to Mail', { action: 'switch', tab: 'Mail' }],
    ['open "Help"', { action: 'click', target: { name: 'Help' } }],
    ['press Enter', { action: 'press', key: 'Enter' }],
    ['accept "yes"', { action: 'dialog', accept: true, text: 'yes' }],
    ['dismiss', { action: 'dialog', accept: false }],
    ['use add {"a": 1}', { action: 'use', tool: 'add', input: { a: 1 } }],
    ['Done.', { action: 'done' }],
    ['click “Save”', { action: 'click', target: { name: 'Save' } }],
  ])('%s', (line, step) => expect(parseStep(line)).toEqual(step));

  test.each(['type hello into "Name"', 'click "Save', 'click', 'use add {a}', 'back to the start', 'ask "\\q"'])(
    '%s is answered with how to write it',
    (line) => expect(parseStep(line)).toMatch(/^Write it as: /),
  );

  test('reads back as it was written, whatever its strings hold', () => {
    const words = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('a" to "b', ' and submit', 'in the row for x', '\\'),
    );
    const optional = (value) => fc.option(value, { nil: undefined });
    const target = fc.record({
      name: words,
      role: optional(fc.constantFrom('button', 'link', 'textbox')),
      near: optional(words.filter(Boolean)),
      ordinal: optional(fc.constantFrom(-1, 1, 4, 12)),
    });
    const step = fc.oneof(
      fc.record({ action: fc.constantFrom('click', 'hover'), target }),
      fc.record({ action: fc.constant('type'), target, text: words, submit: optional(fc.constant(true)) }),
      fc.record({ action: fc.constant('select'), target, option: words }),
      fc.record({ action: fc.constant('drag'), target, to: target }),
      fc.record({ action: fc.constantFrom('read', 'note', 'ask', 'fail', 'done'), text: words }),
    );
    fc.assert(
      fc.property(
        step,
        (written) => void expect(parseReply(formatStep(written))).toEqual({ plan: [], steps: [written] }),
      ),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('a reply', () => {
  const actions = (text) => parseReply(text).steps.map(({ action }) => action);

  test('holds its plan apart from its steps', () => {
    expect(parseReply('# open it, then read\nback')).toEqual({
      plan: ['open it, then read'],
      steps: [{ action: 'back' }],
    });
  });

  test('loses a "done" that is not its only step', () => expect(actions('click "Pay"\ndone')).toEqual(['click']));

  test('keeps five steps at most', () => expect(actions('back\n'.repeat(8))).toHaveLength(5));

  test('may come wrapped as general models write', () => {
    expect(actions('<think>click "No"</think>Sure:\n```\n1. click "A"\n2. back\n```\nThat should do.')).toEqual([
      'click',
      'back',
    ]);
  });

  test('is refused whole when a step in it is malformed', () => {
    expect(parseReply('type Ada into "Name"\nclick "Send"').error).toContain('type "TEXT" into TARGET');
  });

  test('of any text gives steps or an error', () => {
    const piece = fc.oneof(
      fc.string(),
      fc.constantFrom('click ', 'type ', '"', '\n', ' into ', 'use x {', '#', '\\', '\ue0000\ue000', 'constructor'),
    );
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        const reply = parseReply(pieces.join(''));
        expect('error' in reply ? reply.error.length : reply.steps.length).toBeGreaterThan(0);
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});

test('a free phrase keeps its value out of the target', () => {
  expect(parsePhrase('put Lisbon in the city box')).toMatchObject({ action: 'type', target: { name: 'the city box' } });
  expect(parsePhrase('tick "Gift wrap"')).toMatchObject({ action: 'check', target: { name: 'Gift wrap' } });
});
