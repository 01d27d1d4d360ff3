import type { Turn } from '../../src/learning/eval/scripted-endpoint.ts';
import { giteaHas, tiddlerHas } from '../suite/checks.ts';
import { answer, from } from '../suite/script.ts';
import type { Case } from '../suite/task.ts';
import { answers } from './checks.ts';

const reading = (question: string, found: RegExp) => ({ solution: [`read "${question}"`, answer(found)] });
const offers: Pick<NonNullable<Case[4]>, 'tabs'> = {
  tabs: [
    ['dokuwiki', '/doku.php?id=loamworks'],
    ['dokuwiki', '/doku.php?id=terrafirma'],
  ],
};

/** Notes a value that the first page shows, switches tabs, and enters it there. */
function carrying(value: RegExp, tab: string, enter: (noted: string) => string): Turn[] {
  let noted = '';
  const note = from(value, (found) => {
    noted = found;
    return `note "${found}"\nswitch to "${tab}"`;
  });
  return [note, () => enter(noted), 'done'];
}

/** Answers with the supplier whose line of the comparison has the lowest number. */
const lowest = (number: RegExp) => (shown: string) => {
  const rows = [...shown.matchAll(new RegExp(`^.*?(Greenacre|Loamworks|Terrafirma).*?${number.source}`, 'gim'))];
  const [best] = rows.sort((a, b) => Number(a[2]) - Number(b[2]));
  return rows.length === 3 ? `done "${best?.[1]}"` : `fail ${JSON.stringify(shown)}`;
};

// biome-ignore format: a goal reads best with its check and its solution on the lines below
export const question: Case[] = [
  ['docs', '/library/pickle.html', 'In which Python version was pickle protocol 5 added?',
    answers(/\b3\.8\b/),
    reading('When was protocol version 5 added?', /version 5 was added in Python (\d\.\d+)/)],
  ['docs', '/library/decimal.html', 'How many places of precision does decimal use by default?',
    answers(/\b28\b/),
    reading('default precision places', /defaulting to (\d+) places/)],
  ['docs', '/library/random.html', 'Which algorithm is the core generator of the random module?',
    answers(/Mersenne Twister/i),
    reading('Which algorithm is the core generator?', /uses the ([\w ]+?) as the core generator/)],
  ['docs', '/library/sqlite3.html', 'How many seconds does sqlite3.connect wait for a locked table by default?',
    answers(/\b(five|5)\b/i),
    reading('How many seconds to wait when a table is locked, by default?', /Default (\w+) seconds/)],
  ['tiddlywiki', '/', 'Above what temperature should the greenhouse vents be opened?',
    answers(/\b25\b/),
    { solution: ['click link "Greenhouse Rules"', answer(/vents above (\d+ degrees)/)] }],
  ['dokuwiki', '/doku.php', 'What does a half plot cost a year?',
    answers(/\b25\b/),
    { solution: ['click link "Membership Fees"', answer(/half plot (\d+)/)] }],
  ['dokuwiki', '/doku.php?id=pond_life', 'When do the newts arrive?',
    answers(/April/i),
    reading('When do the newts arrive?', /Newts arrive in (\w+)/)],
  ['gitea', '/robin/front-desk/issues', 'What was the meter reading in the issue about the water bill?',
    answers(/\b58,?214\b/),
    { solution: ['click link "Water bill"', 'read "What did the meter read?"', answer(/meter read (\d+)/)] }],
];

// biome-ignore format: as above
export const tabs: Case[] = [
  ['dokuwiki', '/doku.php?id=greenacre', 'Compare the topsoil offers in my open tabs. Name only the cheapest supplier.',
    answers(/Loamworks/i, /Greenacre|Terrafirma/i),
    { ...offers, solution: ['compare "Price"', lowest(/£([\d.]+)/)] }],
  ['dokuwiki', '/doku.php?id=greenacre', 'Of the suppliers in my open tabs, name only the one that delivers soonest',
    answers(/Terrafirma/i, /Greenacre|Loamworks/i),
    { ...offers, solution: ['compare "Delivery"', lowest(/(\d+) days/)] }],
  ['dokuwiki', '/doku.php?id=insurance', 'Take the policy number from this page and send a claim for "Storm damage" in the Garden Notebook tab',
    tiddlerHas('Claim entry', { 'policy-number': 'GX-40417-K', damage: 'Storm damage' }),
    { tabs: [['tiddlywiki', '/#Claim']], solution: carrying(/policy number is ([\w-]+)/, 'Garden Notebook', (policy) =>
      `type "${policy}" into "Policy number"\ntype "Storm damage" into "Damage"\nclick button "Send claim"`) }],
  ['tiddlywiki', '/#Gate', 'Post the padlock code, and nothing else, as a comment on the issue in my other tab',
    giteaHas('repos/robin/front-desk/issues/2/comments', { body: '73-09-51' }),
    { tabs: [['gitea', '/robin/front-desk/issues/2']], solution: carrying(/the code ([\d-]+)/, 'front-desk', (code) =>
      `type "${code}" into "Leave a comment"\nclick button "Comment"`) }],
];
