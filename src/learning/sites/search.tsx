import type { ComponentChildren } from 'preact';
import { capital } from '../chance.ts';
import type { Clause, ScriptStep } from '../episode.ts';
import { does } from './behaviour.ts';
import { clutter } from './clutter.tsx';
import { identifier, nameKind, phrase, SEARCH_BOXES, sentence, title, word } from './labels.ts';
import { click, type Scene } from './scene.ts';
import type { Site } from './site.tsx';

/** Links and buttons that stand before the results and are not results. */
const TOOLS =
  'Advanced search|Search tips|Sort by date|Sort|Filter|Relevance|Newest|All|Images|People|Clear|Clear filters|Show options|Toggle filters|Help|Exact match|Any time|Save this search|Reset|Grid view|Export|Previous|Next';

function hitsFor(site: Site, query: string): string[] {
  const { chance } = site;
  const [kind, owner] = [nameKind(chance), word(chance)];
  const style = chance.pick([
    () =>
      chance.pick([
        `${title(chance, 1, 2)} ${query}`,
        `${capital(query)} ${phrase(chance, 1, 3)}`,
        title(chance, 2, 4),
        capital(query),
      ]),
    () => chance.pick([`${capital(query)} ${phrase(chance, 1, 3)}`, kind(), kind()]),
    () =>
      chance.pick([
        `${word(chance)}${chance.pick('.|:|/')}${query}`,
        `${query} — ${title(chance, 2, 5)}`,
        identifier(chance),
      ]),
    () => `${owner}/${chance.pick([identifier(chance), `${query}-${word(chance)}`])}`,
    kind,
    () => sentence(chance),
  ]);
  return chance.times(1, chance.pick([2, 5, 15]), () => site.unique(style));
}

function resultList(site: Site, query: string, links: ComponentChildren[]): ComponentChildren {
  const { chance } = site;
  const owner = chance.odds(0.5)
    ? () => word(chance)
    : (
        (same) => () =>
          same
      )(word(chance));
  const meta = (): string =>
    chance.pick([
      `${chance.int(1, 9)} hits`,
      `Updated ${chance.int(2, 11)} months ago`,
      `(${word(chance)}, in ${title(chance)})`,
    ]);
  const item = chance.pick<(link: ComponentChildren) => ComponentChildren>([
    (link) => <li>{link}</li>,
    (link) => (
      <li>
        {link} <span>{meta()}</span>
      </li>
    ),
    (link) => (
      <li>
        {link}
        <p>
          … {sentence(chance)} {query} {phrase(chance, 2, 6)} …
        </p>
      </li>
    ),
    (link) => (
      <article>
        <h3>{link}</h3>
        <p>{sentence(chance)}</p>
        {site.link(word(chance))}
      </article>
    ),
    (link) => (
      <div class="hit">
        <div>{link}</div>
        <div>{meta()}</div>
        <div>
          {sentence(chance)} {query}
        </div>
      </div>
    ),
    (link) => (
      <div class="row">
        <span>#{chance.int(1, 300)}</span>
        {link}
        {site.link(owner())}
        <span>{meta()}</span>
      </div>
    ),
    (link) => (
      <div class="hit">
        <div>
          {site.link(owner())} / {link}
        </div>
        <div>{site.link(String(chance.int(0, 9)), '/count')}</div>
        <p>{sentence(chance)}</p>
      </div>
    ),
  ]);
  return <div>{links.map(item)}</div>;
}

function preamble(site: Site, query: string, count: number): ComponentChildren[] {
  const { chance } = site;
  const tool = (name: string): ComponentChildren =>
    chance.odds(0.6) ? site.link(name) : <button type="button">{name}</button>;
  const offer = chance.pick([
    `Nothing has that exact name. You can add`,
    'Start a new entry called',
    'Set up an alert for',
    'Also look elsewhere for',
  ]);
  return [
    chance.odds(0.55) && <div class="bar">{chance.times(1, 5, () => tool(site.unique(() => chance.pick(TOOLS))))}</div>,
    chance.odds(0.2) && (
      <p>
        {offer}{' '}
        {site.link(
          site.unique(() => query),
          '/new',
        )}{' '}
        {chance.pick('.|instead.|now.')}
      </p>
    ),
    chance.odds(0.5) && (
      <p>
        {chance.pick([
          `${count} results for “${query}”`,
          `Found ${count} matching items.`,
          `Showing 1–${count} of ${count}`,
          `${count} matches`,
        ])}
      </p>
    ),
    chance.odds(0.45) && (
      <h2>{chance.pick('Results|Search results|Matches|Best matches|Title matches|Pages|Matching entries')}</h2>
    ),
  ];
}

/** With `sought`, the search is for that page, and it is opened. */
export function searchScene(site: Site, sought?: string): Scene {
  const { chance } = site;
  const query =
    sought ??
    chance.weighted([
      [5, word(chance)],
      [3, phrase(chance, 2, 3)],
      [2, identifier(chance)],
      [2, nameKind(chance)()],
    ]);
  const box = chance.odds(0.8) ? chance.pick(SEARCH_BOXES) : `Search ${phrase(chance, 1, 2)}`;
  const button = chance.odds(0.6) ? site.unique(() => chance.pick('Search|Search|Go|Find|Submit')) : undefined;
  const hits = hitsFor(site, query);
  const wish = sought
    ? 'named'
    : chance.weighted([
        [7, 'first'],
        [1, 'nth'],
        [1.2, 'named'],
        [1.3, 'none'],
        [0.3, 'empty'],
      ]);
  const index = wish === 'first' ? 0 : chance.int(0, Math.min(hits.length - 1, wish === 'nth' ? 2 : 9));
  if (sought) hits[index] = sought;
  const hit = hits[index] ?? '';
  const opened = site.addPlain(chance.odds(0.8) ? hit : title(chance));
  const links = hits.map((name) => site.link(name, name === hit ? opened : undefined));
  const results =
    wish === 'empty' ? (
      <p>{chance.pick('No results found.|Nothing matches your search.|0 results')}</p>
    ) : (
      [preamble(site, query, hits.length), resultList(site, query, links)]
    );

  const live = chance.odds(0.2) ? site.id() : undefined;
  const kind = chance.pick([{ type: 'search' }, {}] as const);
  const form = (action?: string, value?: string): ComponentChildren => (
    <form action={action} {...(live && does({}))}>
      <input {...kind} name="q" placeholder={box} value={value} data-reveals={live} />
      {button && <button type="submit">{button}</button>}
      {live && (
        <div id={live} hidden>
          {results}
        </div>
      )}
    </form>
  );
  const inHeader = !live && chance.odds(0.6);
  const pageWith = (search: ComponentChildren, content: ComponentChildren) => ({
    ownSearch: true,
    header: inHeader && search,
    content: [!inHeader && search, content],
  });
  const action = live
    ? undefined
    : site.add({
        title: chance.pick(['Search', 'Search results', `Search: ${query}`, 'Explore']),
        ...pageWith(form('/', query), results),
      });
  // A listing that is there before the search holds no results yet.
  const listing =
    chance.odds(0.3) &&
    resultList(
      site,
      word(chance),
      hitsFor(site, word(chance)).map((name) => site.link(name)),
    );

  const named = button && !sought && chance.odds(0.2) ? button : undefined;
  const clause: Clause = {
    kind: 'search',
    query,
    box,
    button: named,
    nth: /first|nth|empty/.test(wish) ? (wish === 'empty' ? 1 : index + 1) : undefined,
    named: wish === 'named' ? hit : undefined,
  };
  const script: ScriptStep[] = [
    {
      step: { action: 'type', target: { name: box }, text: query, ...(!named && { submit: true }) },
    },
  ];
  if (named) script.push(click({ role: 'button', name: named }));
  if (wish !== 'none' && wish !== 'empty') script.push(click({ role: 'link', name: hit }));
  const ending = wish === 'empty' ? ({ action: 'fail', text: 'The search found nothing.' } as const) : undefined;
  return {
    page: { title: site.pageName(), ...pageWith(form(action), listing || clutter(site, 1, 3)) },
    clauses: [clause],
    script,
    ending,
  };
}
