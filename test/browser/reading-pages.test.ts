import { expect, test } from 'vitest';
import { click, type, usePages } from '../support/inline-pages.ts';

const { read, record, play, serve, serveElsewhere } = usePages();

test('controls come with their roles, names and values', async () => {
  expect(
    await read(`<h1>Order</h1><label>Name <input value="Ada"></label>
      <label for="s">Size</label><select id="s"><option>S<option selected>M</select><a href="/">Home</a>`),
  ).toEqual(['heading Order', 'textbox Name = Ada', 'combobox Size = M', 'link Home']);
});

test('frames of other sites and closed shadow roots are part of one tree', async () => {
  const inner = serve('<button>Innermost</button>');
  const middle = serveElsewhere(`<button>Middle</button><iframe src="${inner}"></iframe>`);
  expect(
    await read(`<div><template shadowrootmode="closed"><slot></slot><iframe src="${middle}"></iframe></template>
      <button>Slotted</button></div>`),
  ).toEqual(['button Slotted', 'button Middle', 'button Innermost']);
});

test('a bare div and an icon count as buttons', async () => {
  expect(
    await read(`<div style="cursor: pointer">Archive</div>
      <div class="icon-trash" style="cursor: pointer; width: 20px; height: 20px"></div>`),
  ).toEqual(['button Archive', 'button trash']);
});

test('what a person cannot see is left out', async () => {
  const styles = [
    'display: none',
    'visibility: hidden',
    'opacity: 0',
    'opacity: 0.01',
    'position: absolute; left: -9999px',
    'position: absolute; clip: rect(0 0 0 0)',
    'clip-path: inset(100%)',
    'height: 0; overflow: hidden',
    'color: white',
    'color: #fefefe',
    'color: transparent',
    'font-size: 0',
  ];
  const hidden = styles.map((style) => `<p style="${style}">${style}</p>`).join('');
  expect(await read(`${hidden}<p>Shown</p>`)).toEqual(['text Shown']);
});

test('a checkbox that is clipped away inside its label is still read', async () => {
  expect(
    await read(`<label><span style="position: absolute; width: 1px; height: 1px; overflow: hidden">
      <input type="checkbox"></span>Dark</label>`),
  ).toEqual(['checkbox Dark']);
});

test('passwords and card numbers are masked, whatever their field is called', async () => {
  expect(
    await read(`<input aria-label="Word" type="password" value="hunter2">
      <input aria-label="Memo" value="4242 4242 4242 4242">
      <input aria-label="City" autocomplete="new-password" value="Oslo">`),
  ).toEqual(['textbox Word = ••••', 'textbox Memo = ••••', 'textbox City = Oslo']);
});

test('an error does not quote the start of a card number', async () => {
  const { error } = await play(
    '<input aria-label="Memo" oninput="value = value.slice(0, 12)">',
    type('Memo', '4242424242424242'),
  );
  expect(error).toBe('textbox "Memo" rejected the text');
});

test('an element keeps its id when the page renders it anew', async () => {
  const pages = await record(
    `<h1>Editor</h1><main><button>Redraw</button></main>
     <script>onclick = () => (document.querySelector('main').innerHTML = '<button>Redraw</button><button>New</button>')</script>`,
    click('Redraw'),
  );
  const ids = pages.map((nodes) => nodes.find(({ name }) => name === 'Redraw')?.id);
  expect(pages[1]?.map(({ name }) => name)).toContain('New');
  expect(ids).toEqual([expect.any(String), ids[0]]);
});

test('a very deep page and a very long text are cut, not failed on', async () => {
  const lines = await read(`<p>${'word '.repeat(100_000)}</p><script>let at = document.body;
    for (let i = 0; i < 900; i++) (at = at.appendChild(document.createElement('div'))).append('Level ' + i)</script>`);
  expect(lines[0]?.length).toBeLessThan(250_000);
  expect(lines).toContain('text Level 300');
});

test('a page that never stops changing can be acted on', async () => {
  const { error, state } = await play(
    `<p id="clock"></p><button onclick="this.append('!')">Go</button>
     <script>setInterval(() => (clock.innerHTML = '<b>' + Math.random()), 10)</script>`,
    click('Go'),
  );
  expect([error, await state('document.querySelector("button").textContent')]).toEqual([undefined, 'Go!']);
});
