import { expect, test } from 'vitest';
import type { Step } from '../../src/agent/step.ts';
import { check, FILE, select, type, usePages } from '../support/inline-pages.ts';

const { play } = usePages();

const DROPDOWN = `<div><span>Fruit</span><div id="f" style="cursor: pointer" onclick="list.hidden = !list.hidden">Choose</div>
  <div id="list" hidden onclick="hidden = true; f.value = f.textContent = event.target.textContent">
  <p>Orange Pekoe</p><p>Orange</p></div></div>`;

const CALENDAR = `<label>Day <input id="f" onclick="draw()"></label><div id="c"></div><script>
  let month = 2;
  const draw = (step = 0) => {
    const title = new Date(2031, (month += step)).toLocaleString('en', { month: 'long', year: 'numeric' });
    const days = Array.from({ length: 30 }, (_, day) => '<button onclick="pick(this)">' + (day + 1) + '</button>');
    c.innerHTML = '<button onclick="draw(-1)">◂</button><b>' + title + '</b><button onclick="draw(1)">▸</button><p>' + days.join('');
  };
  const pick = (cell) => ((f.value = cell.textContent + '.' + (month + 1) + '.2031'), (c.innerHTML = ''));
</script>`;

const segment = (max: number): string =>
  `<span role="spinbutton" tabindex="0" aria-valuemax="${max}" onfocus="this.keys = ''" onkeypress="textContent = this.keys += event.key">--</span>`;
const slider = (handlers: string): string =>
  `<div id="f" role="slider" aria-label="Volume" tabindex="0" aria-valuenow="20" aria-valuemin="0" aria-valuemax="100"
    style="margin-left: 100px; width: 20px; height: 20px" ${handlers}></div>`;
const STEPPED = slider(`onkeydown="ariaValueNow -= event.key === 'ArrowUp' ? -10 : 10"`);
const upload = (name: string): Step => ({ action: 'upload', target: { name }, file: FILE.name });

const successes: [string, string, Step, expression: string, expected: unknown][] = [
  [
    'typing replaces the old text',
    '<input id="f" aria-label="Name" value="Al">',
    type('Name', 'Zoë'),
    'f.value',
    'Zoë',
  ],
  [
    'a mask may respell the text',
    `<input id="f" aria-label="Phone" oninput="value = value.replace(/\\D/g, '').replace(/(...)(.)/, '$1-$2')">`,
    type('Phone', '5550132'),
    'f.value',
    '555-0132',
  ],
  [
    'a code is spread over the boxes under its legend',
    `<fieldset id="f"><legend>Code</legend>${[1, 2, 3, 4].map((n) => `<input maxlength="1" aria-label="Digit ${n}">`).join('')}</fieldset>`,
    type('Code', '4829'),
    '[...f.elements].map((box) => box.value).join()',
    '4,8,2,9',
  ],
  [
    'an editor is found by the heading above its toolbar',
    '<h2>Notes</h2><button>Bold</button><div id="f" contenteditable>old</div>',
    type('Notes', 'one\ntwo'),
    'f.innerText',
    'one\ntwo',
  ],
  [
    'a native date takes words',
    '<input id="f" type="date" aria-label="Day">',
    type('Day', 'June 18, 2031'),
    'f.value',
    '2031-06-18',
  ],
  ['a date goes in by the calendar that its field opens', CALENDAR, type('Day', '2031-06-18'), 'f.value', '18.6.2031'],
  [
    'a date goes into segments in their own order',
    `<div id="f" role="group" aria-label="Day">${[31, 12, 9999].map(segment).join('.')}</div>`,
    type('Day', '2031-06-18'),
    'f.textContent',
    '18.06.2031',
  ],
  ['a slider moves by keys', STEPPED, type('Volume', '60'), 'f.ariaValueNow', '60'],
  [
    'a slider without keys is pulled',
    slider(
      'onpointerdown="setPointerCapture(event.pointerId)" onpointermove="if (event.buttons) ariaValueNow = Math.round((event.x - 18) / 5)"',
    ),
    type('Volume', '65'),
    'f.ariaValueNow',
    '65',
  ],
  [
    'a native select takes an option',
    '<select id="f" aria-label="Size"><option>S<option>M</select>',
    select('Size', 'm'),
    'f.value',
    'M',
  ],
  [
    'a datalist gives its suggestion',
    '<input id="f" aria-label="Port" list="l"><datalist id="l"><option>Oslo</datalist>',
    select('Port', 'oslo'),
    'f.value',
    'Oslo',
  ],
  ['a dropdown without roles gives the exact option', DROPDOWN, select('Fruit', 'Orange'), 'f.value', 'Orange'],
  [
    'late suggestions are waited for',
    `<input role="combobox" aria-label="Port" oninput="setTimeout(() => (offer.innerHTML = '<p role=option>Oslo'), 500)">
     <div id="offer" role="listbox" onclick="window.chosen = textContent; innerHTML = ''"></div>`,
    select('Port', 'Oslo'),
    'chosen',
    'Oslo',
  ],
  [
    'a ticked box stays ticked',
    '<label><input id="f" type="checkbox" checked>Sync</label>',
    check('Sync'),
    'f.checked',
    true,
  ],
  [
    'a hidden box is unticked by its label',
    '<label><input id="f" type="checkbox" checked hidden>Sync</label>',
    check('Sync', false),
    'f.checked',
    false,
  ],
  [
    'a file goes to a hidden input',
    '<label>Attach<input id="f" type="file" hidden></label>',
    upload('Attach'),
    'f.files[0].text()',
    'hello',
  ],
  [
    'a file is dropped where no chooser opens',
    '<p id="f" ondragover="return false" ondrop="this.append(event.dataTransfer.files[0].name); return false">Drop </p>',
    upload('Drop'),
    'f.textContent',
    'Drop note.txt',
  ],
];

test.each(successes)('%s', async (_, html, step, expression, expected) => {
  const { error, state } = await play(html, step);
  expect([error, await state(expression)]).toEqual([undefined, expected]);
});

const failures: [string, string, Step, cause: string, expression: string, kept: unknown][] = [
  [
    'a choice that the page turns down',
    `<div id="f" role="combobox" aria-label="Fruit" onclick="offer.hidden = false">Apple</div><p id="note"></p>
     <p id="offer" role="option" hidden onclick="hidden = true; note.textContent = 'Plum is sold out'">Plum</p>`,
    select('Fruit', 'Plum'),
    'did not take "Plum"',
    'f.textContent',
    'Apple',
  ],
  [
    'a read-only field',
    '<input id="f" aria-label="Id" value="7" readonly>',
    type('Id', '8'),
    'is read-only',
    'f.value',
    '7',
  ],
  [
    'too long a text',
    '<input id="f" aria-label="Tag" value="a" maxlength="3">',
    type('Tag', 'long'),
    'at most 3',
    'f.value',
    'a',
  ],
  [
    'letters for a number',
    '<input id="f" aria-label="Age" type="number" value="4">',
    type('Age', 'abc'),
    'rejected',
    'f.value',
    '4',
  ],
  [
    'a field that reverts',
    `<input id="f" aria-label="Name" value="Al" onchange="value = 'Al'">`,
    type('Name', 'Bo'),
    'rejected',
    'f.value',
    'Al',
  ],
  [
    'a date with two readings',
    '<input id="f" type="date" aria-label="Day">',
    type('Day', '03/04/2031'),
    'YYYY-MM-DD',
    'f.value',
    '',
  ],
  ['a value between steps', STEPPED, type('Volume', '65'), 'does not stop at 65', 'f.ariaValueNow', '20'],
  [
    'a missing option',
    DROPDOWN,
    select('Fruit', 'Kiwi'),
    'offers "Orange Pekoe", "Orange"',
    '[f.textContent, list.hidden]',
    ['Choose', true],
  ],
  [
    'a disabled option',
    '<select id="f" aria-label="Size"><option>S<option disabled>M</select>',
    select('Size', 'M'),
    'is disabled',
    'f.value',
    'S',
  ],
  [
    'a box that will not tick',
    '<label><input id="f" type="checkbox" onclick="return false">Sync</label>',
    check('Sync'),
    'is not checked',
    'f.checked',
    false,
  ],
  [
    'a file of the wrong type',
    '<input id="f" aria-label="Photo" type="file" accept="image/*">',
    upload('Photo'),
    'takes only',
    'f.files.length',
    0,
  ],
];

test.each(failures)(
  '%s fails with its cause, and the page stays as it was',
  async (_, html, step, cause, expression, kept) => {
    const { error, state } = await play(html, step);
    expect([error, await state(expression)]).toEqual([expect.stringContaining(cause), kept]);
  },
);
