import { ARTICLES } from './articles.ts';

const CHORES = ['Sweep the paths', 'Empty the water butts', 'Paint the bench', 'Net the brassicas', 'Sharpen the hoes'];
const LOANS = ['Hedge trimmer', 'Soil sieve', 'Long ladder', 'Apple press', 'Lawn roller'];

/** A table as TiddlyWiki's users build them: a row for each tagged tiddler, and buttons that set its status. */
export function statusTable(tag: string, buttons: Record<string, string>): string {
  const cells = Object.entries(buttons).map(
    ([label, status]) => `<td><$button set="!!status" setTo="${status}">${label}</$button></td>`,
  );
  const row = `<tr><td><$link/></td><td>{{!!status}}</td>${cells.join('')}</tr>`;
  return `<table><tr><th>${tag}</th><th>Status</th></tr><$list filter="[tag[${tag}]]">${row}</$list></table>`;
}

/** A form whose button copies its values into the tiddler "TITLE entry". A field is named as its label in kebab case. */
export function form(title: string, type: 'text' | 'checkbox', labels: string[], button: string) {
  const draft = `$:/temp/${title}`;
  const controls = labels.map((label) => {
    const target = `tiddler="${draft}" field="${label.toLowerCase().replaceAll(' ', '-')}"`;
    return type === 'text'
      ? `<label>${label} <$edit-text ${target} tag="input" default=""/></label>`
      : `<$checkbox ${target} checked="yes" unchecked="no"> ${label}</$checkbox>`;
  });
  const save = `<$action-createtiddler $basetitle="${title} entry" $template="${draft}" $overwrite="yes"/>`;
  const receipt = `<$list filter="[[${title} entry]is[tiddler]]">Saved.</$list>`;
  return { title, text: [...controls, `<$button>${save}${button}</$button> ${receipt}`].join('\n\n') };
}

export const TIDDLERS = [
  { title: '$:/SiteTitle', text: 'Garden Notebook' },
  { title: '$:/DefaultTiddlers', text: 'Welcome' },
  // Otherwise the address never tells which tiddler was opened.
  { title: '$:/config/Navigation/UpdateAddressBar', text: 'permalink' },
  { title: 'Welcome', text: 'Notes of the community garden.\n\n<<list-links "[tag[Handbook]]">>' },
  ...Object.entries(ARTICLES).map(([title, text]) => ({ title, text, tags: 'Handbook' })),
  { title: 'Chores', text: statusTable('Chore', { Finish: 'finished', Postpone: 'postponed' }) },
  ...CHORES.map((title) => ({ title, tags: 'Chore', status: 'open' })),
  { title: 'Equipment', text: statusTable('Item', { Reserve: 'reserved', 'Report broken': 'broken' }) },
  ...LOANS.map((title) => ({ title, tags: 'Item', status: 'available' })),
  form('Volunteering', 'text', ['Name', 'Phone', 'Free day'], 'Sign up'),
  form('Seed Order', 'text', ['Variety', 'Packets', 'Plot number'], 'Place order'),
  form('Fault Report', 'text', ['Where', 'What is wrong', 'Reported by'], 'Send report'),
  form('Reminders', 'checkbox', ['Frost warnings', 'Work parties', 'Rent due'], 'Save'),
  form('Mailing Lists', 'checkbox', ['Monthly digest', 'Plant swaps', 'Committee minutes'], 'Save choices'),
];
