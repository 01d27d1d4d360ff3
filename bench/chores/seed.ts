import { writeFiles } from '../apps/files.ts';
import { form, statusTable } from '../apps/tiddlywiki-seed.ts';
import type { Apps } from '../apps/with-apps.ts';

const FAULTS = ['Leaking tap', 'Broken gate', 'Fallen branch', 'Blocked drain', 'Loose slab'];
/** Three pages of Gitea's list. */
export const REPORTS = Array.from({ length: 45 }, (_, index) => `${FAULTS[index % 5]} at plot ${101 + index}`);
const JOBS = ['Order bark chips', 'Fix the 2019 rota', 'Book the skip', 'Print the 2019 calendar'];
export const ROUNDS = ['Trial of peas', 'Main sowing', 'Trial of okra', 'Main harvest'];
export const HIRES = ['Petrol mower', 'Hand mower', 'Petrol strimmer', 'Hand shears', 'Petrol tiller'];

const YIELDS = [
  ['Potatoes', 'North', '1,240.5', '2024-09-14'],
  ['Onions', 'South', '310.25', '2024-08-02'],
  ['Leeks', 'North', '96', '2024-11-20'],
  ['Squash', 'East', '875', '2024-10-05'],
  ['Beans', 'South', '142.75', '2024-07-19'],
  ['Carrots', 'North', '408.5', '2024-09-30'],
];
const RENTS = [
  ['Ada Okoye', '7', '£40.00', 'paid'],
  ['Bram Visser', '12', '£25.00', 'owing'],
  ['Chen Wei', '3', '£62.50', 'owing'],
  ['Dina Farouk', '21', '£40.00', 'paid'],
  ['Emil Berg', '9', '£112.50', 'owing'],
];

const row = (cells: string[], bar = '|') => `${bar}${cells.join(bar)}${bar}`;
const offer = (name: string, price: string, days: number) =>
  `====== ${name} ======\n\nScreened topsoil, sold by the tonne.\n\nPrice: ${price}\n\nDelivery: ${days} days\n`;

const WIKI_PAGES = {
  yields: [
    '====== Yields ======',
    row(['Crop', 'Bed', 'Kilos', 'Lifted'], '^'),
    ...YIELDS.map((cells) => row(cells)),
  ].join('\n'),
  greenacre: offer('Greenacre', '£48.00', 5),
  loamworks: offer('Loamworks', '£39.50', 9),
  terrafirma: offer('Terrafirma', '£112.00', 2),
  insurance: '====== Insurance ======\n\nOur policy number is GX-40417-K. It is renewed each February.\n',
  notices: '====== Notices ======\n\nNothing yet.\n',
  minutes: '====== Minutes ======\n\nNothing yet.\n',
};

const TIDDLERS = [
  {
    title: 'Rents',
    text: [`${row(['Member', 'Plot', 'Rent', 'Status'])}h`, ...RENTS.map((cells) => row(cells))].join('\n'),
  },
  { title: 'Hire Stock', text: statusTable('Machine', { Service: 'serviced', Retire: 'retired' }) },
  ...HIRES.map((title) => ({ title, tags: 'Machine', status: 'ready' })),
  { title: 'Gate', text: 'The padlock on the north gate opens with the code 73-09-51.' },
  form('Membership', 'text', ['Full name', 'Email', 'Phone', 'Postcode'], 'Apply'),
  form('Claim', 'text', ['Policy number', 'Damage'], 'Send claim'),
];

const FILES = {
  'details.txt':
    'Full name: Noor Haddad\nEmail: noor@example.org\nPhone: 555 0199\nPostcode: LS6 2AB\nWebsite: https://noor.example\n',
  'milestones.csv':
    'Title,Description\r\nDig the pond,"By hand, in May"\r\nPlant the hedge,Hawthorn\r\nRoof the shed,Felt\r\n',
};

async function seedGitea({ api }: Apps['gitea']): Promise<void> {
  for (const name of ['field-reports', 'odd-jobs', 'sowing-plan', 'building-works', 'front-desk']) {
    await api('user/repos', { name, auto_init: true, readme: 'Default' });
  }
  for (const title of REPORTS) await api('repos/robin/field-reports/issues', { title });
  for (const title of JOBS) await api('repos/robin/odd-jobs/issues', { title });
  for (const title of ROUNDS) await api('repos/robin/sowing-plan/milestones', { title });
  const desk = 'repos/robin/front-desk/issues';
  await api(desk, { title: 'Water bill', body: 'The meter read 58214 on the first of June.' });
  await api(desk, { title: 'Visitors need the gate code' });
  await api(desk, { title: 'Noise on Sundays' });
}

/** What the chores need beyond the applications' common content, and the files that they attach. */
export async function seedChores(apps: Apps, folder: string): Promise<void> {
  await writeFiles(folder, FILES);
  for (const [id, text] of Object.entries(WIKI_PAGES)) await apps.dokuwiki.addPage(id, text);
  for (const tiddler of TIDDLERS) await apps.tiddlywiki.addTiddler(tiddler);
  await seedGitea(apps.gitea);
}
