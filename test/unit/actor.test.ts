import { expect, test } from 'vitest';
import { encoderActor } from '../../src/agent/actor/encoder-actor.ts';
import { parseStep } from '../../src/agent/language/parse.ts';
import { button, link, node, pageOf, row, text, textbox } from '../support/pages.ts';

/** The id of the picked element, or the actor's doubt. */
async function pick(line, children) {
  const step = parseStep(line);
  const picked = await encoderActor().pick(pageOf(children), step.target, step.action, new AbortController().signal);
  return picked.sure ? picked.entry.id : picked.error;
}

const card = (...children) => node('generic', '', { flags: ['repeated'], children });

test('the exact label beats those that contain it', async () => {
  const wanted = button('Save');
  expect(await pick('click "save"', [button('Save draft'), node('heading', 'Save'), wanted])).toBe(wanted.id);
});

test('a count after a label is passed over', async () => {
  const wanted = link('Issues 4');
  expect(await pick('click "Issues"', [link('Issues and ideas'), wanted])).toBe(wanted.id);
});

test('the verb decides between namesakes', async () => {
  const [box, go] = [textbox('Search'), button('Search')];
  expect(await pick('type "x" into "Search"', [box, go])).toBe(box.id);
  expect(await pick('click "Search"', [box, go])).toBe(go.id);
});

test('equal buttons are ambiguous, and the error names their rows', async () => {
  const rows = [row(text('Ada'), button('Delete')), row(text('Bo'), button('Delete'))];
  expect(await pick('click "Delete"', rows)).toBe('"Delete" is ambiguous: 2 match ("Ada", "Bo")');
});

test('links to one address are not ambiguous', async () => {
  const first = link('Help');
  expect(await pick('click "Help"', [first, link('Help')])).toBe(first.id);
});

test("a site's search box above and below the page is one choice, and so is a lone one anywhere", async () => {
  const [top, bottom] = [textbox('Search', 'searches'), textbox('Search', 'searches')];
  expect(await pick('type "x" into "Search"', [node('navigation', '', [top]), node('contentinfo', '', [bottom])])).toBe(
    top.id,
  );
  expect(await pick('type "x" into "Search"', [top])).toBe(top.id);
});

test('a row is found by its exact text, not by one that starts the same', async () => {
  const wanted = button('Pay');
  const rows = [
    row(text('Invoice 1014'), button('Pay')),
    row(text('Invoice 101 copy'), button('Pay')),
    row(text('Invoice 101'), wanted),
  ];
  expect(await pick('click "Pay" in the row for Invoice 101', rows)).toBe(wanted.id);
});

test("a row that lacks the button does not borrow its neighbour's", async () => {
  const rows = [node('table', '', [row(text('Ada'), text('Locked')), row(text('Bo'), button('Delete'))])];
  expect(await pick('click "Delete" in the row for Ada', rows)).toMatch(/is not on the page/);
});

test('two rows with the named text are ambiguous', async () => {
  const rows = [row(text('Ada'), button('Delete')), row(text('Ada'), text('Admin'), button('Delete'))];
  expect(await pick('click "Delete" in the row for Ada', rows)).toMatch(/ambiguous/);
});

test("a card's toolbar belongs to the card", async () => {
  const wanted = link('Close', 'https://shop.example/2');
  const cards = [
    card(link('Spring'), card(link('Edit'), link('Close'))),
    card(link('Summer'), card(link('Edit'), wanted)),
  ];
  expect(await pick('click "Close" in the row for Summer', cards)).toBe(wanted.id);
});

test('without rows, a button belongs to the heading above it', async () => {
  const wanted = button('Buy');
  expect(
    await pick('click "Buy" under "Pro"', [
      node('heading', 'Free'),
      button('Buy'),
      node('heading', 'Pro'),
      text('Fast'),
      wanted,
    ]),
  ).toBe(wanted.id);
});

test('of two save buttons, the one of the form that was filled in is meant', async () => {
  const wanted = button('Save', 'submits', 'edited');
  expect(await pick('click "Save"', [button('Save', 'submits'), wanted])).toBe(wanted.id);
});

test("an open dialog's button beats the page's", async () => {
  const wanted = button('Delete');
  expect(await pick('click "Delete"', [button('Delete'), node('dialog', '', [text('Sure?'), wanted])])).toBe(wanted.id);
});

test('"the first name field" is a label, and "the second result" is a place in the main list', async () => {
  const [name, second] = [textbox('First name'), link('Green tea from Japan')];
  const results = node('list', '', [card(link('Black tea from India'), text('£4')), card(second, text('£5'))]);
  const page = [node('navigation', '', [link('Home'), link('Shop')]), textbox('Name'), name, results];
  expect(await pick('type "A" into the first name field', page)).toBe(name.id);
  expect(await pick('click the second result', page)).toBe(second.id);
});

test('"the text field" is the only one that there is', async () => {
  const only = textbox('Nickname');
  expect(await pick('type "A" into the text field', [only, button('Go')])).toBe(only.id);
  expect(await pick('type "A" into the text field', [only, textbox('City')])).toMatch(/ambiguous|not on the page/);
});

test('"Search" is the search box, whatever its label', async () => {
  const box = textbox('What do you need?', 'searches');
  expect(await pick('type "tea" into "Search"', [textbox('Email'), box])).toBe(box.id);
});

test('an absent target is said to be absent, with what comes closest', async () => {
  expect(await pick('click "Delete photo"', [button('Delete account')])).toBe(
    '"Delete photo" is not on the page; closest: button "Delete account"',
  );
});
