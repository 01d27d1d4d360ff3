import type { ComponentChildren } from 'preact';
import type { Clause, ScriptStep } from '../episode.ts';
import { type Behaviour, does } from './behaviour.ts';
import { clutter, modal } from './clutter.tsx';
import { ACTIONS, field, nameKind, sentence, title, word } from './labels.ts';
import { click, type Scene } from './scene.ts';
import type { Site } from './site.tsx';

interface Row {
  id: string;
  name: string;
  cells: string[];
}

function makeRows(site: Site): { rows: Row[]; columns: string[]; chosen: Row } {
  const { chance } = site;
  const { fake } = chance;
  const kinds: [string, () => string][] = [
    ['Status', () => chance.pick('Active|Pending|Closed|Draft|Paid|Overdue')],
    ['Price', () => `$${fake.commerce.price()}`],
    ['Date', () => fake.date.between({ from: '2022-01-01', to: '2030-01-01' }).toISOString().slice(0, 10)],
    ['City', () => fake.location.city()],
    ['Owner', () => fake.person.firstName()],
    [title(chance, 1, 1), () => String(chance.int(0, 900))],
    [title(chance, 1, 2), nameKind(chance)],
  ];
  const columns = chance.shuffle(kinds).slice(0, chance.int(1, 4));
  const kind = nameKind(chance);
  const names = chance.times(2, chance.pick([4, 9, 35]), () => site.unique(kind));
  const name = chance.pick(names);
  if (chance.odds(0.25)) names.push(site.unique(() => `${name} ${word(chance)}`));
  const rows = chance
    .shuffle(names)
    .map((each) => ({ id: site.id(), name: each, cells: columns.map(([, cell]) => cell()) }));
  return { rows, columns: columns.map(([column]) => column), chosen: rows.find((row) => row.name === name) as Row };
}

function drawRows(
  site: Site,
  rows: Row[],
  columns: string[],
  lead: (row: Row) => ComponentChildren,
  tail: (row: Row) => ComponentChildren,
  asTable: boolean,
): ComponentChildren {
  const linked = site.chance.odds(0.5);
  const parts = (row: Row): ComponentChildren[] =>
    [lead(row), linked ? site.link(row.name) : row.name, ...row.cells, tail(row)].filter(Boolean);
  if (!asTable)
    return (
      <div>
        {rows.map((row) => (
          <div id={row.id} class="row">
            {parts(row).map((part) => (
              <div>{part}</div>
            ))}
          </div>
        ))}
      </div>
    );
  return (
    <table>
      <tr>
        {['Name', ...columns].map((column) => (
          <th>{column}</th>
        ))}
      </tr>
      {rows.map((row) => (
        <tr id={row.id}>
          {parts(row).map((part) => (
            <td>{part}</td>
          ))}
        </tr>
      ))}
    </table>
  );
}

const nothing = (): undefined => undefined;

export function rowScene(site: Site): Scene {
  const { chance } = site;
  const { rows, columns, chosen } = makeRows(site);
  const labels = chance.times(1, 3, () =>
    site.unique(() => (chance.odds(0.75) ? chance.pick(ACTIONS) : title(chance, 1, 2))),
  );
  const label = chance.pick(labels);
  const say = chance.odds(0.5) ? `${chosen.name}: ${chance.pick('done|updated|changes saved')}.` : undefined;
  const clauses: Clause[] = [{ kind: 'row', label, row: chosen.name }];
  const script: ScriptStep[] = [click({ name: label, near: chosen.name })];

  const id = site.id();
  const question = chance.pick([
    `${label} “${chosen.name}”?`,
    'Are you sure?',
    `Do you really want to ${label.toLowerCase()} this item? This cannot be undone.`,
  ]);
  const answer = chance.weighted([
    [3, 'remove'],
    [2, 'relabel'],
    [1, 'say'],
    [3, 'page'],
    [1.5, 'reload'],
    [2.5, 'modal'],
    [1.2, 'native'],
    [1, 'editor'],
  ]);
  const yes = chance.pick([label, 'Yes', 'Confirm', 'OK', 'Continue', `Yes, ${label.toLowerCase()}`]);
  const table = (behaviour: Behaviour): ComponentChildren => {
    const Tag = label.length % 3 === 0 ? 'a' : 'button';
    const buttons = (row: Row): ComponentChildren =>
      labels.map((each) => (
        <Tag href={`/${row.id}`} {...(row === chosen && each === label && does(behaviour))}>
          {each}
        </Tag>
      ));
    return drawRows(site, rows, columns, nothing, buttons, rows.length % 3 > 0);
  };
  const name = site.pageName();
  const behaviours: Record<string, () => Behaviour> = {
    remove: () => ({ remove: chosen.id, say }),
    relabel: () => ({ relabel: chance.pick([`Un${label.toLowerCase()}`, 'Undo', title(chance, 1, 1)]), say }),
    say: () => ({ say }),
    page: () => ({ go: site.addPlain(chance.pick([chosen.name, `${label} ${chosen.name}`, title(chance)])) }),
    reload: () => ({ go: site.add({ title: name, content: table({}), message: say ? { text: say } : undefined }) }),
    native: () => ({ confirm: question, remove: chosen.id, say }),
  };
  const buttons = chance.shuffle([
    <button type="button" {...does({ toggle: id, remove: chosen.id, say })}>
      {yes}
    </button>,
    <button type="button">{chance.pick('No|Not now|Keep it|Go back')}</button>,
  ]);
  const editor = [
    <label>
      {field(chance).label} <input value={chosen.name} />
    </label>,
    <button type="button">{chance.pick('Save|Update|OK')}</button>,
  ];
  const dialog =
    answer === 'modal'
      ? modal(site, id, chance.pick([label, 'Please confirm']), [<p>{question}</p>, buttons])
      : modal(site, id, `${label} ${chosen.name}`, editor);

  if (answer === 'modal' || answer === 'native') {
    const told = chance.odds(0.6);
    const accept = answer === 'modal' || !told || chance.odds(0.85);
    if (told)
      clauses.push({ kind: 'confirm', accept, label: answer === 'modal' && chance.odds(0.6) ? yes : undefined });
    script.push(answer === 'modal' ? click({ role: 'button', name: yes }) : { step: { action: 'dialog', accept } });
  }
  return {
    page: {
      title: name,
      content: [clutter(site, 0, 1), table(behaviours[answer]?.() ?? { toggle: id }), dialog, clutter(site, 0, 1)],
    },
    clauses,
    script,
  };
}

export function tickRowsScene(site: Site): Scene {
  const { chance } = site;
  const { rows, columns } = makeRows(site);
  const picked = chance.shuffle(rows).slice(0, chance.int(1, 2));
  const label = site.unique(() =>
    chance.pick([`${chance.pick(ACTIONS)} selected`, chance.pick(ACTIONS), 'Save', 'Apply']),
  );
  const boxName = chance.pick([undefined, 'Select', 'Select row']);
  const list = drawRows(
    site,
    rows,
    columns,
    () => <input type="checkbox" aria-label={boxName} />,
    nothing,
    chance.odds(0.6),
  );
  const button = (
    <button type="button" {...does({ say: 'Updated.', remove: chance.odds(0.5) ? picked[0]?.id : undefined })}>
      {label}
    </button>
  );
  const tick = ({ name }: Row): ScriptStep => ({
    step: { action: 'check', target: boxName ? { name: boxName, near: name } : { name }, checked: true },
  });
  return {
    page: { title: site.pageName(), content: chance.shuffle([list, button, clutter(site, 0, 1)]) },
    clauses: [{ kind: 'tick-rows', rows: picked.map(({ name }) => name), label }],
    script: [...picked.map(tick), click({ role: 'button', name: label })],
  };
}

export function questionScene(site: Site): Scene {
  const { chance } = site;
  const { rows, columns, chosen } = makeRows(site);
  const index = chance.int(0, columns.length - 1);
  return {
    page: {
      title: site.pageName(),
      content: [<p>{sentence(chance)}.</p>, drawRows(site, rows, columns, nothing, nothing, true), clutter(site, 0, 2)],
    },
    clauses: [{ kind: 'question', subject: chosen.name, attribute: columns[index] ?? '' }],
    script: [],
    ending: { action: 'done', text: chosen.cells[index] },
  };
}
