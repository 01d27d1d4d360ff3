import { expect, onTestFinished, test } from 'vitest';
import { check, click, type, usePages } from '../support/inline-pages.ts';

const { play, serve, extension } = usePages();

test('a form is sent once to a slow server, and its answer is waited for', async () => {
  let orders = 0;
  const action = serve((_, response) => {
    orders++;
    setTimeout(() => response.writeHead(303, { location: serve('<title>Thanks</title>') }).end(), 1500);
  });
  const { error, state } = await play(
    `<form method="post" action="${action}"><input aria-label="Item"></form>`,
    type('Item', 'pan', true),
  );
  expect([error, orders, await state('document.title')]).toEqual([undefined, 1, 'Thanks']);
});

test('a write that the server refuses fails the step', async () => {
  const api = serve((_, response) => void response.writeHead(500).end());
  const { error } = await play(`<button onclick="fetch('${api}', { method: 'POST' })">Save</button>`, click('Save'));
  expect(error).toContain('the site answered 500');
});

test('open and back move through the history', async () => {
  const { error, state } = await play(
    '<title>First</title>',
    { action: 'open', url: serve('<title>Second</title>') },
    { action: 'back' },
  );
  expect([error, await state('document.title')]).toEqual([undefined, 'First']);
});

test('a dialog during load and a prompt after a click are answered', async () => {
  const { error, state } = await play(
    `<script>answers = [confirm('Sure?')]</script><button onclick="answers.push(prompt('Name'))">Ask</button>`,
    { action: 'dialog', accept: false },
    click('Ask'),
    { action: 'dialog', accept: true, text: 'Ada' },
  );
  expect([error, await state('answers')]).toEqual([undefined, [false, 'Ada']]);
});

test('the task follows a link into a new tab, and can switch back', async () => {
  const terms = serve(`<button onclick="this.append(localStorage.read = 'yes')">Read</button>`);
  const { error, state } = await play(
    `<title>Shop</title><a href="${terms}" target="_blank">Terms</a><button onclick="this.append(localStorage.paid = 'yes')">Pay</button>`,
    click('Terms'),
    click('Read'),
    { action: 'switch', tab: 'Shop' },
    click('Pay'),
  );
  expect([error, await state('[localStorage.read, localStorage.paid]')]).toEqual([undefined, ['yes', 'yes']]);
});

test('a pop-up that closes itself after a step hands the task back', async () => {
  const popUp = serve(`<button onclick="this.append('…'); setTimeout(() => window.close(), 500)">Allow</button>`);
  const { error, state } = await play(
    `<button onclick="window.open('${popUp}', '', 'width=300')">Sign in</button><button onclick="document.title = 'In'">Go</button>`,
    click('Sign in'),
    click('Allow'),
    click('Go'),
  );
  expect([error, await state('document.title')]).toEqual([undefined, 'In']);
});

test('where Chrome refuses the debugger, scripted input fills and sends a form', async () => {
  const { page } = extension();
  await page.evaluate(`void (chrome.debugger.attach = () => Promise.reject(new Error('Refused')))`);
  onTestFinished(async () => void (await page.reload()));
  const { error, state } = await play(
    `<form onsubmit="document.title = [who.value, terms.checked, trusted]; return false"><input id="who" aria-label="Name">
     <label><input id="terms" type="checkbox">Terms</label><button onclick="trusted = event.isTrusted">Send</button></form>`,
    type('Name', 'Ada'),
    check('Terms'),
    click('Send'),
  );
  expect([error, await state('document.title')]).toEqual([undefined, 'Ada,true,false']);
});
