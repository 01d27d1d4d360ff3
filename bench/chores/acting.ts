import { endsAt, giteaHas, showsTiddler, showsWikiPage, tiddlerHas, wikiFileHas } from '../suite/checks.ts';
import { doing } from '../suite/script.ts';
import type { Case } from '../suite/task.ts';
import { all, editorHolds, not } from './checks.ts';

const DESK = 'repos/robin/front-desk';

// biome-ignore format: a goal reads best with its check and its solution on the lines below
export const navigate: Case[] = [
  ['docs', '/index.html', 'Take me to the part of the tutorial about classes',
    endsAt('/tutorial/classes.html'),
    doing('click link "Tutorial"', 'click link "9. Classes"')],
  ['docs', '/index.html', 'Find the reference page of the module that reads and writes CSV files',
    endsAt('/library/csv.html'),
    doing('click link "Library Reference"', 'click link "csv — CSV File Reading and Writing"')],
  ['tiddlywiki', '/', 'Show me the note that mentions the quince',
    showsTiddler('Orchard Care'),
    doing('type "quince" into searchbox ""', 'click the last link "Orchard Care"')],
  ['dokuwiki', '/doku.php', 'Bring up the page that mentions the wheelbarrow',
    showsWikiPage('tool_shed'),
    doing('type "wheelbarrow" into the search box and submit', 'click link "tool_shed"')],
  ['dokuwiki', '/doku.php', "Show the edit history of the handbook's page on compost",
    endsAt('/doku.php', { id: 'compost_guide', do: 'revisions' }),
    doing('click link "Compost Guide"', 'click link "Old revisions"')],
  ['gitea', '/robin', 'Go to the issue about the dark theme in plot-planner',
    endsAt('/robin/plot-planner/issues/4'),
    doing('click link "plot-planner"', 'click link "Issues 4"', 'click link "Add a dark theme"')],
  ['gitea', '/robin/field-reports/issues', 'Open the report about plot 103',
    endsAt('/robin/field-reports/issues/3'),
    doing('click link "3"', 'click link "Fallen branch at plot 103"')],
];

// biome-ignore format: as above
export const form: Case[] = [
  ['tiddlywiki', '/#Seed%20Order', 'Order three packets of Painted Lady for plot 14',
    tiddlerHas('Seed Order entry', { variety: 'Painted Lady', packets: '3', 'plot-number': '14' }),
    doing('type "Painted Lady" into "Variety"\ntype "3" into "Packets"\ntype "14" into "Plot number"\nclick "Place order"')],
  ['tiddlywiki', '/#Membership', 'Apply for membership with my details',
    tiddlerHas('Membership entry', { 'full-name': 'Noor Haddad', email: 'noor@example.org', phone: '555 0199', postcode: 'LS6 2AB' }),
    { ...doing('fill details', 'click button "Apply"'), details: 'details.txt' }],
  ['gitea', '/user/settings', 'Fill in my profile from my details and save it',
    giteaHas('user', { full_name: 'Noor Haddad', website: 'https://noor.example' }),
    { ...doing('fill details', 'click button "Update Profile"'), details: 'details.txt' }],
  ['dokuwiki', '/doku.php?id=notices', 'Replace the text of this page with "The skip comes on Friday." and save it',
    wikiFileHas('data/pages/notices.txt', 'The skip comes on Friday.'),
    doing('click link "Edit this page"', 'type "The skip comes on Friday." into the second textbox\nclick button "Save"')],
  ['gitea', '/robin/hive-monitor/issues', 'Report a bug here called "Scale drifts", saying "It gains 2 kg in the rain"',
    giteaHas('repos/robin/hive-monitor/issues', { title: 'Scale drifts', body: 'It gains 2 kg in the rain' }),
    doing('click "New Issue"', 'type "Scale drifts" into "Title"\ntype "It gains 2 kg in the rain" into "Leave a comment"\nclick button "Create Issue"')],
  ['gitea', '/repo/create', 'Make a private repository called accounts',
    giteaHas('repos/robin/accounts', { private: true }),
    doing('type "accounts" into "Repository Name"\ncheck "Make repository private"\nclick button "Create Repository"')],
  ['gitea', '/robin/irrigation-timer/milestones', 'Add a milestone "Drip lines"',
    giteaHas('repos/robin/irrigation-timer/milestones', { title: 'Drip lines' }),
    doing('click "New Milestone"', 'type "Drip lines" into "Title"\nclick button "Create Milestone"')],
];

// biome-ignore format: as above
export const draft: Case[] = [
  ['gitea', '/robin/front-desk/issues/3', 'Draft the reply "We will ask them to start after ten." but do not send it',
    all(editorHolds('We will ask them to start after ten.'), giteaHas(`${DESK}/issues/3`, { comments: 0, state: 'open' })),
    doing('type "We will ask them to start after ten." into "Leave a comment"')],
  ['gitea', '/robin/newsletter/issues/new', 'Start an issue titled "Autumn edition" with the text "Needs a cover photo", and leave it unsent for me to check',
    all(editorHolds('Needs a cover photo'), not(giteaHas('repos/robin/newsletter/issues', { number: 1 }))),
    doing('type "Autumn edition" into "Title"\ntype "Needs a cover photo" into "Leave a comment"')],
  ['dokuwiki', '/doku.php?id=minutes', 'Put "Present: Ines and Kofi." into the editor for this page, without saving',
    all(editorHolds('Present: Ines and Kofi.'), wikiFileHas('data/pages/minutes.txt', 'Nothing yet.'), not(wikiFileHas('data/pages/minutes.txt', 'Present'))),
    doing('click link "Edit this page"', 'type "Present: Ines and Kofi." into the second textbox')],
];
