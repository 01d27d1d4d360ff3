import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classify } from '../../src/agent/gate/classify.ts';
import { describeStep } from '../../src/agent/gate/describe-step.ts';
import { Gate } from '../../src/agent/gate/gate.ts';
import { Provenance } from '../../src/agent/gate/provenance.ts';
import { button, link, node, pageOf, row, text, textbox } from '../support/pages.ts';

const GOAL = 'find green tea, as on https://tea.example/list';
const click = { action: 'click' };
const type = (words, submit = false) => ({ action: 'type', text: words, submit });

function levelOf(step, element?, earlier?) {
  const page = pageOf([element ?? text('Oolong'), text('Oolong')]);
  const provenance = new Provenance();
  provenance.addUserText(GOAL);
  for (const seen of [earlier, page]) if (seen) provenance.addPage(seen);
  return classify(page, element ? { ...step, target: page.entries[1] } : step, provenance).level;
}

describe('the class of a step', () => {
  test.each([
    ['a plain link', click, link('Teas'), 'looks'],
    [
      'an article whose title holds a grave word',
      click,
      link('How we send parcels', 'https://shop.example/a/1'),
      'looks',
    ],
    ['a tab', click, node('tab', 'Reviews'), 'looks'],
    ['a menu', click, button('More', 'discloses'), 'looks'],
    ['loading more', click, button('Load more'), 'looks'],
    ["a search for the goal's or the site's words", type('green oolong', true), textbox('Search', 'searches'), 'looks'],
    ['an address from the goal', { action: 'open', url: 'https://tea.example/list' }, undefined, 'looks'],
    ['a search for other words', type('zebra'), textbox('Search', 'searches'), 'changes'],
    ['a link to another site', click, link('Teas', 'https://other.example/'), 'changes'],
    ['a link that logs out', click, link('Bye', 'https://shop.example/user/logout'), 'changes'],
    ['a link with a token', click, link('Go', 'https://shop.example/a?csrfToken=1'), 'changes'],
    [
      'a link with data-method',
      click,
      node('link', 'Go', { href: 'https://shop.example/a', flags: ['acts'] }),
      'changes',
    ],
    ['any other click', click, button('Frobnicate'), 'changes'],
    ['"Next" in a form that was filled in', click, button('Next', 'edited'), 'changes'],
    ['typing', type('tea'), textbox('Name'), 'changes'],
    ['a submit button with a harmless label', click, button('Load more', 'submits'), 'grave'],
    ['a grave label on a menu', click, button('Delete', 'discloses'), 'grave'],
    ['a grave label in German', click, button('Löschen'), 'grave'],
    ['typing and submitting', type('tea', true), textbox('Name'), 'grave'],
    ['a search box in a form that posts', type('tea', true), textbox('Search', 'searches', 'posts'), 'grave'],
    ['a secret', type('tea'), textbox('PIN', 'secret'), 'grave'],
    ['Enter', { action: 'press', key: 'Enter' }, undefined, 'grave'],
    [
      'an address that only starts like the goal’s',
      { action: 'open', url: 'https://tea.example/list?d=1' },
      undefined,
      'grave',
    ],
    ['accepting a dialog', { action: 'dialog', accept: true }, undefined, 'grave'],
    ['an upload', { action: 'upload', file: 'a' }, button('Attach'), 'grave'],
    ['a tool', { action: 'use', tool: 'a', input: {} }, undefined, 'grave'],
  ])('%s', (_, step, element, level) => expect(levelOf(step, element)).toBe(level));

  test('text is carried once another site has been read', () => {
    const bank = pageOf([text('Balance 4711')], { url: 'https://bank.example/' });
    expect(levelOf(type('4711'), textbox('Search', 'searches'), bank)).toBe('grave');
    expect(levelOf(type('green tea'), textbox('Search', 'searches'), bank)).toBe('looks');
  });

  test('no label makes a submit button or a secret field harmless', () => {
    fc.assert(
      fc.property(fc.string(), fc.subarray(['discloses', 'implied', 'selected', 'posts']), (name, flags) => {
        expect(levelOf(click, button(name, 'submits', ...flags))).toBe('grave');
        expect(levelOf(type('tea'), textbox(name, 'secret', 'searches', ...flags))).toBe('grave');
      }),
      { seed: 5 },
    );
  });
});

describe('an approval', () => {
  function gateWith(answer, permission?) {
    const asked = [];
    const approve = async (request) => {
      asked.push(request);
      return answer;
    };
    return { asked, gate: new Gate({ approve }, { get: async () => permission, set: async () => {} }) };
  }
  const once = { kind: 'approve', scope: 'once' };
  const page = pageOf([textbox('Name'), textbox('City'), button('Send', 'submits')]);
  const [name, city, send] = [type('Ada'), type('Oslo'), click].map((step, index) => ({
    ...step,
    target: page.entries[index + 1],
  }));

  test('covers a batch up to the first grave step, and each step once', async () => {
    const { gate, asked } = gateWith(once);
    await gate.ask(page, name, [city, send]);
    expect(asked[0].steps).toEqual(['type "Ada" into textbox "Name"', 'type "Oslo" into textbox "City"']);
    const admitted = [];
    for (const step of [name, city, send, name]) admitted.push(await gate.admits(page, step));
    expect(admitted).toEqual([true, true, false, false]);
  });

  test('does not cover another value, element, label or row', async () => {
    const { gate } = gateWith(once);
    const remove = button('Remove');
    const rowFor = (person) => pageOf([row(text(person), remove)]);
    const clickIn = (list) => [list, { ...click, target: list.entries[3] }];
    await gate.ask(...clickIn(rowFor('Ada')), []);
    expect(await gate.admits(...clickIn(rowFor('Bo')))).toBe(false);
    await gate.ask(page, name, []);
    for (const changed of [{ text: 'Eve' }, { target: city.target }, { target: { ...name.target, name: 'Payee' } }]) {
      expect(await gate.admits(page, { ...name, ...changed })).toBe(false);
    }
  });

  test('of a site does not cover grave steps, nor a frame of another site', async () => {
    const { gate } = gateWith({ kind: 'approve', scope: 'task' });
    await gate.ask(page, name, []);
    const framed = pageOf([node('document', '', { href: 'https://ads.example/', children: [textbox('Name')] })]);
    expect(await gate.admits(page, city)).toBe(true);
    expect(await gate.admits(page, send)).toBe(false);
    expect(await gate.admits(framed, { ...name, target: framed.entries[2] })).toBe(false);
  });

  test('is not asked for again after a rejection, nor on a site set to never', async () => {
    const rejecting = gateWith({ kind: 'reject' });
    await rejecting.gate.ask(page, send, []);
    await rejecting.gate.ask(page, send, []);
    expect(rejecting.asked).toHaveLength(1);
    const never = gateWith(once, 'never');
    expect(await never.gate.ask(page, name, [])).toEqual({ kind: 'reject' });
    expect(await never.gate.admits(page, { action: 'scroll', direction: 'down' })).toBe(false);
  });

  test('never shows a secret', () => {
    const login = pageOf([textbox('Password', 'secret')]);
    expect(describeStep(login, { ...type('hunter2'), target: login.entries[1] })).toBe(
      'type "••••" into textbox "Password"',
    );
  });
});
