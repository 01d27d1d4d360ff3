import type { Turn } from '../../src/learning/eval/scripted-endpoint.ts';
import { isAnswer } from '../suite/answers.ts';
import { answer, from } from '../suite/script.ts';
import type { World } from './world.ts';

type Check = (world: World, answer: string) => boolean | Promise<boolean>;
type Goal = [goal: string, check: Check, solution: Turn[]];

const answers =
  (wanted: RegExp): Check =>
  (_, text) =>
    isAnswer(text, wanted);
const fileHas =
  (name: string, text: RegExp): Check =>
  async ({ file }) =>
    text.test(await file(name));
const knows =
  (name: string, text: RegExp): Check =>
  async ({ facts }) =>
    text.test((await facts(name)) ?? '');
const moved =
  (name: string, to: string): Check =>
  async ({ file }) =>
    !(await file(name)) && Boolean(await file(to));

const use = (tool: string, input: object) => `use ${tool} ${JSON.stringify(input)}`;
const read = (path: string) => use('read_text_file', { path });
const write = (path: string, content: string) => use('write_file', { path, content });
const open = (...names: string[]) => use('open_nodes', { names });
const add = (a: string, b: string) => use('get-sum', { a: Number(a), b: Number(b) });
const observe = (entityName: string, fact: string) =>
  use('add_observations', { observations: [{ entityName, contents: [fact] }] });
const readRents = use('read_multiple_files', { paths: ['rent/north.txt', 'rent/south.txt'] });
const SUM = /sum of \S+ and \S+ is (\d+)/;

/** By the servers that a goal needs: one, two or all three. Each takes at least two different tools. */
// biome-ignore format: a goal reads best with its check and its solution on the lines below
export const GOALS: Record<string, Goal[]> = {
  files: [
    ['List the inbox folder, and read the invoice in it. How much is due?',
      answers(/\b395\b/),
      [use('list_directory', { path: 'inbox' }), from(/(invoice-\d+\.txt)/, (name) => read(`inbox/${name}`)), answer(/due: (\d+)/)]],
    ['Create the directory archive/2024 and move the file inbox/welcome.txt into it',
      moved('inbox/welcome.txt', 'archive/2024/welcome.txt'),
      [use('create_directory', { path: 'archive/2024' }), use('move_file', { source: 'inbox/welcome.txt', destination: 'archive/2024/welcome.txt' }), 'done']],
    ['Read the file notes/today.txt to find where the gate code is, and write that code to the file code.txt',
      fileHas('code.txt', /730951/),
      [read('notes/today.txt'), from(/kept in ([\w/]+\.txt)/, read), from(/code: (\d+)/, (code) => write('code.txt', code)), 'done']],
    ['Read the file notes/rota.txt, and edit it so that Kofi has the day that nobody has',
      fileHas('notes/rota.txt', /^Monday: Ines\s+Thursday: Kofi\s*$/),
      [read('notes/rota.txt'), from(/([A-Z]\w+day): nobody/, (day) => use('edit_file', { path: 'notes/rota.txt', edits: [{ oldText: `${day}: nobody`, newText: `${day}: Kofi` }] })), 'done']],
    ['Search the files for one that ends in .log, and read it. At which hour was the pump fault?',
      answers(/\b13,?577\b/),
      [use('search_files', { path: '.', pattern: '**/*.log' }), from(/(logs\/\w+\.log)/, read), answer(/hour (\d+): pump fault/)]],
  ],
  graph: [
    ['Create a member entity called Noor in the knowledge graph, and a relation that Noor rents Plot 12',
      async ({ facts, tenantsOf }) => (await facts('Noor')) !== undefined && (await tenantsOf('Plot 12')) === 'Kofi, Noor',
      [use('create_entities', { entities: [{ name: 'Noor', entityType: 'member', observations: [] }] }), use('create_relations', { relations: [{ from: 'Noor', to: 'Plot 12', relationType: 'rents' }] }), 'done']],
    ['Search the knowledge graph for the member who keeps bees, and add the observation "Sells honey" to them',
      knows('Ines', /Sells honey/),
      [use('search_nodes', { query: 'bees' }), from(/"name":"(\w+)"/, (name) => observe(name, 'Sells honey')), 'done']],
    ["In the knowledge graph, delete Kofi's old phone observation and add \"Phone 555 0900\"",
      knows('Kofi', /^Is the treasurer\nHas paid 85\nPhone 555 0900$/),
      [open('Kofi'), from(/"(Phone [\d ]+)"/, (phone) => use('delete_observations', { deletions: [{ entityName: 'Kofi', observations: [phone] }] })), observe('Kofi', 'Phone 555 0900'), 'done']],
    ['In the knowledge graph, delete the relation of whoever rents Plot 7, and create one that Marta rents it',
      async ({ tenantsOf }) => (await tenantsOf('Plot 7')) === 'Marta',
      [use('read_graph', {}), from(/"from":"(\w+)"[^}]*"Plot 7"/, (tenant) => use('delete_relations', { relations: [{ from: tenant, to: 'Plot 7', relationType: 'rents' }] })), use('create_relations', { relations: [{ from: 'Marta', to: 'Plot 7', relationType: 'rents' }] }), 'done']],
  ],
  two: [
    ['Read the files rent/north.txt and rent/south.txt, and get the sum of the two rents',
      answers(/\b3,?843\b/),
      [readRents, from(/rent: (\d+).*rent: (\d+)/s, add), answer(SUM)]],
    ['Get the sum of 48213 and 9377, and write it to the file total.txt',
      fileHas('total.txt', /\b57,?590\b/),
      [add('48213', '9377'), from(SUM, (sum) => write('total.txt', sum)), 'done']],
    ['Look up what Ines and Kofi have paid in the knowledge graph, and get the sum',
      answers(/\b225\b/),
      [open('Ines', 'Kofi'), from(/paid (\d+).*paid (\d+)/s, add), answer(SUM)]],
    ["Search the knowledge graph for the treasurer, and write their phone number to the file treasurer.txt",
      fileHas('treasurer.txt', /555 0163/),
      [use('search_nodes', { query: 'treasurer' }), from(/Phone ([\d ]+)/, (phone) => write('treasurer.txt', phone)), 'done']],
    ['Read the file inbox/welcome.txt, and create an entity for the new member, by full name, with their plot as an observation',
      knows('Noor Haddad', /\b18\b/),
      [read('inbox/welcome.txt'), from(/member: ([\w ]+), (plot \d+)/, (name, plot) => use('create_entities', { entities: [{ name, entityType: 'member', observations: [plot] }] })), 'done']],
    ['Read the file notes/leavers.txt, and delete the entity of the member who is leaving',
      async ({ facts }) => !(await facts('Marta')) && Boolean((await facts('Ines')) && (await facts('Kofi'))),
      [read('notes/leavers.txt'), from(/year: (\w+)/, (name) => use('delete_entities', { entityNames: [name] })), 'done']],
    ['Read the file notes/trip.txt, and get structured weather content for the location of the seed fair. What is the humidity?',
      answers(/\b82\b/),
      [read('notes/trip.txt'), from(/is in (\w+)/, (location) => use('get-structured-content', { location })), answer(/"humidity":(\d+)/)]],
    ["Open the Pump node in the knowledge graph to find its log, read that file, and add the fault's code to Pump as an observation",
      knows('Pump', /E-52/),
      [open('Pump'), from(/log is ([\w/]+\.log)/, read), from(/fault (E-\d+)/, (code) => observe('Pump', code)), 'done']],
  ],
  three: [
    ['Read the files rent/north.txt and rent/south.txt, get the sum of the rents, and add it to Kofi as an observation',
      knows('Kofi', /\b3,?843\b/),
      [readRents, from(/rent: (\d+).*rent: (\d+)/s, add), from(SUM, (sum) => observe('Kofi', `Collects ${sum}`)), 'done']],
    ['Open the nodes Plot 7 and Plot 12, get the sum of their areas, and write it to the file area.txt',
      fileHas('area.txt', /\b375\b/),
      [open('Plot 7', 'Plot 12'), from(/Area (\d+).*Area (\d+)/s, add), from(SUM, (sum) => write('area.txt', sum)), 'done']],
    ['Read the file rent/east.txt, get the sum of that rent and a fee of 58, and create an entity "East bill" with the sum as an observation',
      knows('East bill', /\b975\b/),
      [read('rent/east.txt'), from(/rent: (\d+)/, (rent) => add(rent, '58')), from(SUM, (sum) => use('create_entities', { entities: [{ name: 'East bill', entityType: 'bill', observations: [sum] }] })), 'done']],
  ],
};
