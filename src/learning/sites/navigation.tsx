import type { ComponentChildren } from 'preact';
import { does } from './behaviour.ts';
import { clutter, modal } from './clutter.tsx';
import { identifier, nameKind, phrase, sentence, title, word } from './labels.ts';
import { click, type Scene } from './scene.ts';
import type { Page, Site } from './site.tsx';

/** How a page spells a link that a goal calls by its plain name. */
function spelling({ chance }: Site): (name: string) => string {
  return chance.weighted<(name: string) => string>([
    [14, (name) => name],
    [2, (name) => `${name} ${chance.int(1, 40)}`],
    [2, (name) => `${name} ${chance.pick('—|—|-|·')} ${title(chance, 2, 5)}`],
    [1, (name) => `${chance.int(1, 20)}. ${name}`],
    [0.5, (name) => `${name} (${chance.int(1, 200)})`],
    [0.7, (name) => `${word(chance)}/${name}`],
  ]);
}

function place(site: Site, links: ComponentChildren[]): Omit<Page, 'title'> {
  const { chance } = site;
  const rest = clutter(site, 0, 3);
  const where = chance.pick('header|side|list|list|cards|prose');
  if (where === 'header' && links.length < 10) return { header: links, content: rest };
  if (where === 'side') return { side: links, content: rest };
  const item = (link: ComponentChildren): ComponentChildren => {
    if (where === 'cards')
      return (
        <article>
          <h3>{link}</h3>
          <p>{sentence(chance)}</p>
        </article>
      );
    return where === 'prose' ? (
      <p>
        {sentence(chance)} {link} {phrase(chance, 1, 4)}.
      </p>
    ) : (
      <li>{link}</li>
    );
  };
  return { content: chance.shuffle([<div>{links.map(item)}</div>, ...rest]) };
}

function byLink(site: Site, name: string, href: string): Scene {
  const { chance } = site;
  const spell = spelling(site);
  const kind = chance.odds(0.5) ? () => site.pageName() : nameKind(chance);
  const others = chance.times(1, chance.pick([4, 8, 40]), () => site.unique(kind));
  if (chance.odds(0.4))
    others.push(
      ...chance.times(1, 3, () =>
        site.unique(() => chance.pick([`${name} ${word(chance)}`, `${title(chance, 1, 1)} ${name.toLowerCase()}`])),
      ),
    );
  const label = spell(name);
  const links = chance.shuffle([site.link(label, href), ...others.map((other) => site.link(spell(other)))]);
  // Two links of one name that lead to different addresses, as a table of contents and an index have.
  const twin = chance.odds(0.07);
  if (twin) links.push(site.link(label, `${href}#${word(chance)}`));
  return {
    page: { title: site.pageName(), ...place(site, links) },
    clauses: [{ kind: 'visit', name: label.length < 40 && chance.odds(0.25) ? label : name }],
    script: [click({ role: 'link', name: label, ordinal: twin ? 1 : undefined })],
  };
}

function byMenu(site: Site, name: string, href: string): Scene {
  const { chance, semantic } = site;
  const [id, menu] = [site.id(), site.pageName()];
  const role = semantic && chance.odds(0.6) ? 'menuitem' : undefined;
  const items = chance.shuffle([
    <a role={role} href={href}>
      {name}
    </a>,
    ...chance.times(1, 6, () => (
      <a role={role} href="/">
        {site.pageName()}
      </a>
    )),
  ]);
  const header = (
    <div>
      <button type="button" aria-expanded={semantic ? false : undefined} {...does({ toggle: id })}>
        {menu}
      </button>
      <div id={id} class="drop" role={role && 'menu'} hidden>
        {items}
      </div>
    </div>
  );
  return {
    page: { title: site.pageName(), header, content: clutter(site, 1, 3) },
    clauses: [{ kind: 'menu', menu, item: name }],
    script: [click({ role: 'button', name: menu }), click({ name })],
  };
}

/** Shows the next page's content in place: under a tab, in a section that unfolds, or in a dialog. */
function inPlace(site: Site, { title: name, content, ...page }: Page): Scene {
  const { chance } = site;
  const [id, shown] = [site.id(), site.id()];
  const noun = chance.pick('tab|tab|section|button|button');
  const names = chance.shuffle([name, ...chance.times(1, 4, () => site.pageName())]);
  const role = noun === 'tab' && site.semantic ? 'tab' : undefined;
  const opener = (each: string): ComponentChildren => (
    <button
      type="button"
      role={role}
      {...(each === name && does({ toggle: id, remove: noun === 'tab' ? shown : undefined }))}
    >
      {each}
    </button>
  );
  const hidden =
    noun === 'button' && chance.odds(0.6) ? (
      modal(site, id, name, content)
    ) : (
      <div id={id} hidden>
        {content}
      </div>
    );
  return {
    page: {
      ...page,
      title: site.pageName(),
      content: [<div class="bar">{names.map(opener)}</div>, hidden, <div id={shown}>{clutter(site, 1, 2)}</div>],
    },
    clauses: [noun === 'button' ? { kind: 'press', label: name } : { kind: 'visit', name, noun }],
    script: [click({ role: role ?? 'button', name })],
  };
}

/** Puts one more page before a scene, with the step that leads on from it. */
export function leadTo(site: Site, scene: Scene): Scene {
  const { chance } = site;
  const way = chance.weighted([
    [6, byLink],
    [1.2, byMenu],
    [scene.page.header || scene.page.side ? 0.001 : 2, undefined],
  ]);
  const heading = chance.odds(0.8) ? scene.page.title : title(chance);
  const lead = way
    ? way(site, scene.page.title, site.add({ ...scene.page, title: heading }))
    : inPlace(site, scene.page);
  return {
    ...lead,
    ending: scene.ending,
    clauses: [...lead.clauses, ...scene.clauses],
    script: [...lead.script, ...scene.script],
  };
}

export function visitScene(site: Site): Scene {
  const { chance } = site;
  const name = chance.weighted([
    [3, site.pageName()],
    [3, site.unique(nameKind(chance))],
    [1, site.unique(() => identifier(chance))],
  ]);
  // The page may link to itself, and to others that start the same.
  const related =
    chance.odds(0.4) && chance.times(1, 3, () => site.link(`${name} ${chance.pick(['', word(chance)])}`.trim()));
  return leadTo(site, { page: { title: name, content: [related, clutter(site, 1, 4)] }, clauses: [], script: [] });
}
