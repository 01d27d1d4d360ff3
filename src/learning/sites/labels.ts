// Common labels teach what they mean. Random ones beside them teach the planner to copy, not to recite.
import { type Chance, capital } from '../chance.ts';

export const PAGES =
  'Home|About|About us|Contact|Contact us|Pricing|Products|Services|Blog|News|Docs|Documentation|Help|Help Center|Support|FAQ|Careers|Settings|Account|My account|Profile|Dashboard|Overview|Activity|Projects|Reports|Billing|Invoices|Orders|Order history|Customers|Members|Users|Teams|Groups|Calendar|Events|Messages|Inbox|Notifications|Files|Downloads|Gallery|Library|Catalog|Categories|Tags|Archive|History|Changelog|Roadmap|Forum|Community|Tutorials|Guides|Getting started|API reference|Index|Site map|Terms of use|Privacy policy|Security|Integrations|Preferences|Administration|Analytics|Inventory|Shipping|Returns|Tickets|Tasks|Boards|Timeline|Locations|Departments|Courses|Schedule|Reservations|Subscriptions|Payments|Templates|Extensions|Backups|Logs|Status|Search tips|Open positions|Sign in|Register|Create account|New project|New ticket|Add entry|Submit a request|Check availability|Read more|What’s new|Browse all|Saved items|Back office|Press room|Type reference|Select a plan|First steps|Last updated|Upload center|Edit profile|Compose|Feedback|Appearance|General|Advanced|Tools';
export const SENDS =
  'Save|Save|Save changes|Save settings|Submit|Submit|Send|Send message|Send request|Update|Update profile|Apply|Apply changes|Create|Add|Publish|Post|Confirm|Continue|Register|Sign up|Book now|Place order|Finish|Done|OK|Store|Go|Subscribe|Request a quote|Save and close';
export const ACTIONS =
  'Edit|Edit|Delete|Delete|Remove|View|Open|Details|Archive|Restore|Approve|Reject|Enable|Disable|Download|Duplicate|Rename|Share|Pin|Star|Follow|Watch|Mute|Block|Assign|Close|Reopen|Cancel|Renew|Pay|Run|Start|Pause|Retry|Install|Uninstall|Add to cart|Book|Reserve|Join|Leave|Invite|Resend|Publish|Lock|Unlock|Complete|Mark as read|Mark done|Make default|Check in|Select|Revert|Compare|Export|Promote|Activate|Deactivate';
export const TOGGLES =
  'Remember me|I agree to the terms and conditions|Subscribe to the newsletter|Email notifications|Send me a weekly summary|Dark mode|Show line numbers|Make this private|Enable comments|Allow downloads|Hide my email address|Keep me signed in|Gift wrap|Use as default|Active|Published|Featured|Two-step verification|Auto-save drafts|Open links in a new tab|Check for updates automatically|Do not disturb|Disable animations|Turn off sounds|In stock only|Minor change|Notify members|Read only|Search subfolders|Save a copy';
export const SEARCH_BOXES =
  'Search|Search|Search|Search…|Search...|Search this site|Search the docs|Site search|Find|Filter|Keywords|Query|What are you looking for?|Type to search|Search products|Search articles|Search for anything|Enter search terms|Look up|Search [/]';

export function word({ fake }: Chance): string {
  return fake.helpers.arrayElement([
    () => fake.word.noun(),
    () => fake.word.noun(),
    () => fake.word.adjective(),
    () => fake.word.verb(),
  ])();
}

export function phrase(chance: Chance, min: number, max: number): string {
  const words = chance.times(min, max, () => word(chance));
  if (words.length > 2 && chance.odds(0.45))
    words.splice(chance.int(1, words.length - 1), 0, chance.pick('and|of|for|in|to|with|the|on|from|a'));
  return words.join(' ');
}

export function title(chance: Chance, min = 1, max = 3): string {
  const text = phrase(chance, min, max);
  return chance.odds(0.35) ? text.split(' ').map(capital).join(' ') : capital(text);
}

export function identifier(chance: Chance): string {
  const words = chance.times(1, 3, () => (chance.odds(0.2) ? word(chance).slice(0, 4) : word(chance)));
  if (chance.odds(0.2)) return words.map(capital).join('');
  return (
    words.join(chance.pick('-|-|_|.|/|:|')) +
    (chance.odds(0.12) ? chance.pick([`-${chance.int(1, 99)}`, '.md', '.txt', '()']) : '')
  );
}

export function sentence(chance: Chance): string {
  const { fake } = chance;
  const frames = [
    () => `The ${phrase(chance, 1, 2)} is ${fake.word.adjective()} when you ${fake.word.verb()} the ${word(chance)}`,
    () => `Please ${fake.word.verb()} the ${word(chance)} before ${fake.date.weekday()}`,
    () => `${fake.company.catchPhrase()}, ${chance.pick('and|then|but|so')} ${fake.company.buzzPhrase()}`,
    () => `${chance.pick('Click|Open|Save|Send|Check|Search|Add|Fix|Update|Remove')} the ${phrase(chance, 1, 3)}`,
    () => capital(phrase(chance, 3, 7)),
    () => fake.hacker.phrase().slice(0, -1),
    () => capital(fake.git.commitMessage()),
  ];
  return chance.pick(frames)();
}

/** Makes names of one kind, as the rows of a table or the links of an index have. */
export function nameKind(chance: Chance): () => string {
  const { fake } = chance;
  const prefix = chance.pick('Invoice |Order #|INV-|Ticket |Room |v1.|Report |Build |#');
  return chance.weighted<() => string>([
    [3, () => `${fake.person.firstName()} ${fake.person.lastName()}`],
    [1, () => fake.person.firstName()],
    [1, () => fake.internet.username().toLowerCase()],
    [1, () => fake.internet.email({ provider: chance.pick('example.com|example.org') }).toLowerCase()],
    [2, () => fake.commerce.productName()],
    [1, () => fake.location.city()],
    [1, () => fake.book.title()],
    [1, () => fake.food.dish()],
    [2, () => prefix + chance.int(1, 9999)],
    [5, () => title(chance, 1, 4)],
    [4, () => identifier(chance)],
    [1, () => word(chance)],
  ]);
}

const NAMED_FIELDS: [labels: string, value: (chance: Chance) => string][] = [
  [
    'Name|Full name|Your name|Display name|Contact person|Author|Recipient|Guest',
    ({ fake }) => `${fake.person.firstName()} ${fake.person.lastName()}`,
  ],
  ['First name|Given name', ({ fake }) => fake.person.firstName()],
  ['Last name|Surname', ({ fake }) => fake.person.lastName()],
  [
    'Email|E-mail|Email address|Your email|To|Reply to',
    ({ fake }) => fake.internet.email({ provider: 'example.com' }).toLowerCase(),
  ],
  ['Username|User|Login|Handle|Slug|Key|Short name|Folder|Tag', identifier],
  ['Phone|Phone number|Mobile', ({ fake }) => fake.phone.number({ style: 'national' })],
  ['City|Town|Location|Destination|From|Place', ({ fake }) => fake.location.city()],
  ['Address|Street|Address line 1', ({ fake }) => fake.location.streetAddress()],
  ['Postcode|ZIP code', ({ fake }) => fake.location.zipCode()],
  ['Company|Organisation|Employer', ({ fake }) => fake.company.name()],
  [
    'Website|URL|Link|Home page',
    (chance) => `https://${word(chance)}.example.org${chance.odds(0.5) ? `/${word(chance)}` : ''}`,
  ],
  ['Title|Subject|Summary|Heading|Topic|Project name|Label|Caption', (chance) => title(chance, 2, 5)],
  [
    'Message|Description|Comment|Notes|Body|Details|Bio|Content|Text|Reason',
    (chance) => sentence(chance) + chance.pick('|.|.|!'),
  ],
  ['Quantity|Amount|Age|Guests|Limit|Size|Year|Price', (chance) => String(chance.int(1, chance.pick([9, 99, 5000])))],
  [
    'Date|Due date|Start|Deadline',
    ({ fake }) => fake.date.between({ from: '2020-01-01', to: '2032-01-01' }).toISOString().slice(0, 10),
  ],
  ['Colour|Color', ({ fake }) => fake.helpers.arrayElement([fake.color.rgb(), fake.color.human()])],
  ['Password|New password', ({ fake }) => fake.internet.password({ length: 10 })],
];

export function field(chance: Chance): { label: string; value: string } {
  const [labels, value] = chance.pick(NAMED_FIELDS);
  const own = chance.weighted([
    [6, chance.pick(labels)],
    [2, title(chance, 1, 3)],
    [2, `${capital(word(chance))} ${chance.pick(labels).toLowerCase()}`],
    [0.5, identifier(chance)],
  ]);
  return { label: own, value: chance.odds(0.15) ? nameKind(chance)() : value(chance) };
}

export function toggleLabel(chance: Chance): string {
  const lead = chance.pick(
    'Enable|Use|Show|Hide|Allow|Send|Include|Always|Require|Automatically|Display|Notify me about',
  );
  return chance.weighted([
    [3, chance.pick(TOGGLES)],
    [4, `${lead} ${phrase(chance, 1, 5)}`],
    [3, title(chance, 1, 3)],
    [1, identifier(chance)],
  ]);
}
