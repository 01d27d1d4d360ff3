import type { Turn } from '../../src/learning/eval/scripted-endpoint.ts';
import { giteaHas, giteaLists, tiddlerHas } from '../suite/checks.ts';
import { answer, doing, from } from '../suite/script.ts';
import type { Case } from '../suite/task.ts';
import { all, answers, savesRows } from './checks.ts';
import { HIRES, REPORTS, ROUNDS } from './seed.ts';

const YIELDS = '/doku.php?id=yields';
const FIELD_REPORTS = '/robin/field-reports/issues';
const finding = (steps: Turn, found: RegExp) => ({ solution: ['extract', steps, answer(found)] });
/** A list has no headings, so its columns' names are read from what `extract` reports. */
const FIRST_COLUMN = /Columns: "([^"]+)"/;
const SUM = /The sum of .* is "([^"]+)"/;
const COUNT = /.*\b(\d+) rows?\./s;

// biome-ignore format: a goal reads best with its check and its solution on the lines below
export const table: Case[] = [
  ['dokuwiki', YIELDS, 'How many kilos did we harvest in all?',
    answers(/\b3,?073\b/),
    finding('sum "Kilos"', SUM)],
  ['dokuwiki', YIELDS, 'How many kilos came from the North bed?',
    answers(/\b1,?745\b/),
    finding('filter "Bed" = "North"\nsum "Kilos"', SUM)],
  ['dokuwiki', YIELDS, 'Name only the crop that was lifted last',
    answers(/Leeks/i, /Potatoes|Onions|Squash|Beans|Carrots/i),
    finding('greatest "Lifted"', /(Potatoes|Onions|Leeks|Squash|Beans|Carrots)/)],
  ['dokuwiki', YIELDS, 'Save the crops of over 400 kilos as a CSV file',
    savesRows(['Potatoes', 'Squash', 'Carrots']),
    doing('extract', 'filter "Kilos" > "400"\nsave "heavy.csv"')],
  ['tiddlywiki', '/#Rents', 'How much rent is still owing?',
    answers(/\b200\b/),
    finding('filter "Status" = "owing"\nsum "Rent"', SUM)],
  ['tiddlywiki', '/#Rents', 'Name only the member with the lowest rent',
    answers(/Bram/i, /Ada|Chen|Dina|Emil/i),
    finding('least "Rent"', /((?:Ada|Bram|Chen|Dina|Emil) \w+)/)],
  ['gitea', FIELD_REPORTS, 'Save all the open issues, from every page, as a CSV file',
    savesRows(REPORTS),
    doing('extract "issues"', 'save "issues.csv"')],
  ['gitea', FIELD_REPORTS, 'How many of the open issues, over all pages, are about a leaking tap?',
    answers(/\b(9|nine)\b/i),
    finding(from(FIRST_COLUMN, (title) => `filter "${title}" has "Leaking tap"\ncount`), COUNT)],
  ['docs', '/library/array.html', 'How many type codes in the table have a minimum size of 8 bytes?',
    answers(/\b(3|three)\b/i),
    finding('filter "Minimum size in bytes" = "8"\ncount', COUNT)],
];

// biome-ignore format: as above
export const each: Case[] = [
  ['tiddlywiki', '/#Hire%20Stock', 'Have every petrol machine serviced',
    all(...HIRES.map((title) => tiddlerHas(title, { status: title.startsWith('Petrol') ? 'serviced' : 'ready' }))),
    doing('extract', 'filter "Machine" has "Petrol"', 'for each row\nclick button "Service"')],
  ['gitea', '/robin/sowing-plan/milestones', 'Close all the milestones that are trials',
    giteaLists('repos/robin/sowing-plan/milestones?state=closed', 'title', ROUNDS.filter((title) => title.startsWith('Trial'))),
    doing('extract "milestones"', from(FIRST_COLUMN, (title) => `filter "${title}" has "Trial"`), 'for each row\nclick "Close"')],
  ['gitea', '/robin/odd-jobs/issues', 'Close every issue that mentions 2019',
    giteaLists('repos/robin/odd-jobs/issues?state=closed', 'title', ['Fix the 2019 rota', 'Print the 2019 calendar']),
    doing('extract "issues"', from(FIRST_COLUMN, (title) => `filter "${title}" has "2019"`),
      from(FIRST_COLUMN, (title) => `for each row\nclick link "{${title}}"\nclick button "Close Issue"`))],
  ['gitea', '/robin/building-works/milestones', 'Create a milestone for each row of the attached file, with its title and description',
    all(
      giteaLists('repos/robin/building-works/milestones', 'title', ['Dig the pond', 'Plant the hedge', 'Roof the shed']),
      giteaHas('repos/robin/building-works/milestones', { title: 'Dig the pond', description: 'By hand, in May' })),
    { attach: 'milestones.csv', ...doing('extract "milestones.csv"',
      'for each row\nclick "New Milestone"\ntype "{Title}" into "Title"\ntype "{Description}" into "Description"\nclick button "Create Milestone"') }],
];
