import { expect, test } from 'vitest';
import type { Step } from '../../src/agent/step.ts';
import { click, type, usePages } from '../support/inline-pages.ts';

const { play, serveElsewhere } = usePages();

// Each effect adds an x to the title, so that one done twice shows.
const go = (attributes = ''): string => `<button id="go" onclick="document.title += 'x'" ${attributes}>Go</button>`;
const drag = (name: string, to: string): Step => ({ action: 'drag', target: { name }, to: { name: to } });
const board = (handlers: string): string =>
  `<p id="card" draggable="true" ondragend="note.textContent = 'Let go'">Card</p>
   <section style="height: 99px" ${handlers}><h2>Done</h2></section><p id="note"></p>`;

const once: [string, string, ...Step[]][] = [
  ['a button far below is scrolled to', `<div style="height: 3000px"></div>${go()}`, click('Go')],
  [
    'a button is waited for until it is enabled',
    `${go('disabled')}<script>setTimeout(() => (go.disabled = false), 600)</script>`,
    click('Go'),
  ],
  [
    'a button in a closed shadow root is clicked',
    `<div><template shadowrootmode="closed">${go()}</template></div>`,
    click('Go'),
  ],
  [
    'a row tells namesakes apart',
    `<ul><li>Ada <button>Go</button><li>Bo ${go()}</ul>`,
    click({ name: 'Go', near: 'Bo' }),
  ],
  [
    'hovering opens a menu',
    `<style>div:not(:hover) button { display: none }</style><div>Menu ${go()}</div>`,
    { action: 'hover', target: { name: 'Menu' } },
    click('Go'),
  ],
  [
    'a key goes to the field that was typed in',
    `<input aria-label="Name" onkeydown="if (event.key === 'Escape') document.title += 'x'">`,
    type('Name', 'a'),
    { action: 'press', key: 'Escape' },
  ],
  [
    'scrolling moves the page',
    `<div style="height: 3000px">Long</div><script>onscroll = () => (document.title = 'x')</script>`,
    { action: 'scroll', direction: 'down' },
  ],
  [
    'a virtual list is paged through for its row',
    `<div id="list" style="height: 200px; overflow: auto"><div id="rows" style="height: 4000px; box-sizing: border-box"></div></div><script>
      (list.onscroll = () => {
        const first = Math.floor(list.scrollTop / 40);
        rows.style.paddingTop = first * 40 + 'px';
        rows.innerHTML = [0, 1, 2, 3, 4, 5].map((n) => '<div style="height: 40px"><button>Row ' + (first + n) + '</button></div>').join('');
      })();
      onclick = ({ target }) => (document.title += target.textContent === 'Row 60' ? 'x' : 'wrong');
    </script>`,
    click('Row 60'),
  ],
  [
    'a card is dragged to its column',
    board(`ondragover="return false" ondrop="this.append(card); document.title += 'x'"`),
    drag('Card', 'Done'),
  ],
];

test.each(once)('%s', async (_, html, ...steps) => {
  const { error, state } = await play(html, ...steps);
  expect([error, await state('document.title')]).toEqual([undefined, 'x']);
});

test('a button in a scaled frame of another site is clicked', async () => {
  const frame = serveElsewhere(
    `<button style="margin: 200px" onclick="this.append('!'); parent.postMessage('x', '*')">Go</button>`,
  );
  const { error, state } = await play(
    `<iframe src="${frame}" width="700" height="500" style="scale: 0.5"></iframe>
     <script>onmessage = ({ data }) => (document.title += data)</script>`,
    click('Go'),
  );
  expect([error, await state('document.title')]).toEqual([undefined, 'x']);
});

const never: [string, string, Step, cause: string][] = [
  ['an ambiguous name', go() + go(), click('Go'), 'is ambiguous'],
  ['a disabled button', go('disabled'), click('Go'), 'is disabled'],
  [
    'a covered button',
    `${go()}<div style="position: fixed; inset: 0; background: grey">Cookies</div>`,
    click('Go'),
    'is covered by "Cookies"',
  ],
  ['a button that does nothing', '<button>Go</button>', click('Go'), 'nothing happened'],
  [
    'a button that does nothing beside a clock',
    `<button>Go</button><p id=clock>9:10</p><script>let s = 10; setInterval(() => clock.textContent = '9:' + ++s, 1000)</script>`,
    click('Go'),
    'nothing happened',
  ],
  [
    'a form that the browser holds back',
    `<form onsubmit="document.title = 'x'"><input aria-label="Name" required><button>Send</button></form>`,
    click('Send'),
    'because of "Name"',
  ],
  ['a drop that is not accepted', board(''), drag('Card', 'Done'), 'does not accept the drop'],
];

test.each(never)('%s fails with its cause', async (_, html, step, cause) => {
  const { error, state } = await play(html, step);
  expect([error, await state('document.title')]).toEqual([expect.stringContaining(cause), '']);
});
