import type { ComponentChildren } from 'preact';
import type { Step } from '../../agent/step.ts';
import type { Edit, ScriptStep } from '../episode.ts';
import { does } from './behaviour.ts';
import { clutter } from './clutter.tsx';
import { field, nameKind, SENDS, sentence, title, toggleLabel, word } from './labels.ts';
import { click, type Scene } from './scene.ts';
import type { Site } from './site.tsx';

type Kind = Exclude<Edit['kind'], 'uncheck'>;

interface Control extends Edit {
  /** As the page spells it, which may be longer than a goal does. */
  shown: string;
  options: string[];
  initial: string;
}

const THANKS =
  'Saved.|Your changes have been saved.|Thank you!|Settings updated successfully.|Message sent.|The entry was created.|Done';
const REFUSALS =
  'That value is invalid.|This name is already taken.|Something went wrong. Saving failed.|You cannot change this.|Error: a required field is missing.';

function control(site: Site, kind: Kind): Control {
  const { chance } = site;
  const text = field(chance);
  const choice = (): string =>
    chance.odds(0.5)
      ? chance.pick('Country|Language|Category|Priority|Status|Size|Plan|Role|Type|Theme|Visibility|Sort by')
      : title(chance, 1, 2);
  const label = site.unique(
    { type: () => text.label, check: () => toggleLabel(chance), select: choice, radio: choice }[kind],
  );
  const name = chance.pick([nameKind(chance), () => title(chance, 1, 2)]);
  const options = /select|radio/.test(kind) ? chance.times(2, kind === 'radio' ? 4 : 9, () => site.unique(name)) : [];
  const suffix = chance.weighted([
    [14, ''],
    [2, chance.pick(':| *| (optional)')],
    [kind === 'check' ? 2 : 0.3, chance.pick([`. ${sentence(chance)}`, ` (${title(chance, 2, 4)})`, '?'])],
  ]);
  const wanted = kind === 'check' && chance.odds(0.3) ? 'uncheck' : kind;
  const ticked = (wanted === 'uncheck') !== chance.odds(0.06);
  const filled = kind === 'type' && chance.odds(0.25) ? nameKind(chance)() : '';
  return {
    kind: wanted,
    label,
    shown: label + suffix,
    options,
    value: options.length > 0 ? chance.pick(options.slice(1)) : text.value,
    initial: kind === 'check' ? (ticked ? 'on' : '') : filled,
  };
}

function draw(
  site: Site,
  { kind, shown, options, value, initial }: Control,
  layout: string,
  isSet: boolean,
): ComponentChildren {
  const id = site.id();
  if (kind === 'radio') {
    return (
      <fieldset>
        <legend>{shown}</legend>
        {options.map((option) => (
          <label>
            <input type="radio" name={id} checked={isSet && option === value} /> {option}
          </label>
        ))}
      </fieldset>
    );
  }
  const current = isSet ? value : initial;
  const placeholder = layout === 'placeholder' && kind === 'type' ? shown : undefined;
  const text =
    value.length > 40 ? (
      <textarea id={id} placeholder={placeholder} value={current} />
    ) : (
      <input id={id} placeholder={placeholder} value={current} />
    );
  const box = <input id={id} type="checkbox" checked={isSet ? kind === 'check' : initial === 'on'} />;
  const list = (
    <select id={id}>
      {options.map((option) => (
        <option selected={isSet && option === value}>{option}</option>
      ))}
    </select>
  );
  const input = { type: text, select: list, check: box, uncheck: box }[kind];
  const label = !placeholder && <label for={id}>{shown}</label>;
  if (layout === 'table')
    return (
      <tr>
        <td>
          {shown.length % 3 === 0 && <div>{word(site.chance)}</div>}
          {label}
        </td>
        <td>{input}</td>
      </tr>
    );
  return (
    <div>
      {label}
      {input}
      {layout === 'helped' && <p>{sentence(site.chance)}.</p>}
    </div>
  );
}

function stepFor({ kind, shown, value }: Control): ScriptStep {
  const target = { name: kind === 'radio' ? value : shown };
  const checking: Step = { action: 'check', target, checked: kind !== 'uncheck' };
  if (kind === 'type') return { step: { action: 'type', target, text: value } };
  if (kind === 'select') return { step: { action: 'select', target, option: value } };
  return { step: checking };
}

/** `ticks` makes it a page of settings, and otherwise it is mostly text fields. */
export function formScene(site: Site, ticks: boolean): Scene {
  const { chance } = site;
  const kind = (): Kind =>
    chance.weighted<Kind>([
      [ticks ? 0.6 : 8, 'type'],
      [1, 'select'],
      [0.4, 'radio'],
      [ticks ? 8 : 1, 'check'],
    ]);
  const edited = Array.from(
    {
      length: chance.weighted([
        [ticks ? 6 : 3, 1],
        [4, 2],
        [ticks ? 1 : 3, 3],
        [0.7, 4],
        [0.3, 6],
      ]),
    },
    () => control(site, kind()),
  );
  const controls = chance.shuffle([
    ...edited,
    ...chance.times(0, chance.pick([1, 4, 8, 30]), () => control(site, chance.odds(0.3) ? 'type' : kind())),
  ]);
  const edits = chance.odds(0.8) ? controls.filter((each) => edited.includes(each)) : edited;
  const layout = chance.pick('plain|plain|plain|table|placeholder|helped');
  const button = site.unique(() =>
    chance.odds(0.6)
      ? chance.pick(SENDS)
      : `${chance.pick('Create|Add|Update|Save|Send|Submit|Register')} ${title(chance, 1, 2)}`,
  );
  const others = chance.times(0, 2, () =>
    site.unique(() => chance.pick('Cancel|Reset|Preview|Back|Discard|Clear|Delete|Help')),
  );
  const name = site.pageName();
  const form = (props: object, isSet: boolean): ComponentChildren => {
    const rows = controls.map((each) => draw(site, each, layout, isSet && edits.includes(each)));
    const buttons = [
      <button type="submit">{button}</button>,
      ...others.map((other) => <button type="button">{other}</button>),
    ];
    return (
      <form method="post" {...props}>
        {layout === 'table' ? <table>{rows}</table> : rows}
        <div class="bar">{button.length % 4 === 0 ? buttons.reverse() : buttons}</div>
      </form>
    );
  };

  const sending = chance.weighted([
    [6, 'named'],
    [3, 'unnamed'],
    [0.9, 'unasked'],
    [0.3, 'forbidden'],
  ]);
  const sends = /named/.test(sending);
  const refusal = sends && chance.odds(0.05) ? chance.pick(REFUSALS) : undefined;
  const message = refusal
    ? { text: refusal, isError: true }
    : chance.odds(0.6)
      ? { text: chance.pick(THANKS) }
      : undefined;
  const around = clutter(site, 0, 2, sending === 'named');
  const after = refusal ? 'same' : chance.pick('same|same|blank|other|other|script');
  const next = (): string =>
    after === 'other'
      ? site.addPlain(chance.pick([title(chance), edits[0]?.value ?? name]), message)
      : site.add({ title: name, message, content: [form({}, after === 'same'), around] });
  const content = form(after === 'script' ? does({ say: message?.text }) : { action: next() }, false);

  const script = edits.map(stepFor);
  if (sends) script.push(click({ role: 'button', name: button }));
  const send = { named: button, unnamed: true, forbidden: false }[sending];
  return {
    page: { title: name, content: chance.odds(0.7) ? [content, around] : [around, content] },
    clauses: [{ kind: 'fill', edits: edits.map(({ kind, label, value }) => ({ kind, label, value })), send }],
    script,
    ending: refusal ? { action: 'fail', text: `The page says: ${refusal}` } : undefined,
  };
}
