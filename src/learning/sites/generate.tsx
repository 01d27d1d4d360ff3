import { Chance } from '../chance.ts';
import type { Lesson, ScriptStep } from '../episode.ts';
import { does } from './behaviour.ts';
import { clutter } from './clutter.tsx';
import { formScene } from './form.tsx';
import { ACTIONS, nameKind, sentence, title } from './labels.ts';
import { leadTo, visitScene } from './navigation.tsx';
import { questionScene, rowScene, tickRowsScene } from './rows.tsx';
import { click, type Scene } from './scene.ts';
import { searchScene } from './search.tsx';
import { Site } from './site.tsx';

export interface GeneratedSite extends Lesson {
  pages: Site['pages'];
  start: string;
}

function pressScene(site: Site): Scene {
  const { chance } = site;
  const labels = chance.times(1, 2, () =>
    site.unique(() =>
      chance.pick([
        chance.pick(ACTIONS),
        title(chance),
        `${chance.pick(ACTIONS)} ${title(chance, 1, 1).toLowerCase()}`,
      ]),
    ),
  );
  const Tag = chance.pick(['button', 'button', 'span'] as const);
  const buttons = labels.map((label) => (
    <Tag class="plain" {...does(chance.pick([{ say: sentence(chance) }, { relabel: title(chance) }, {}]))}>
      {label}
    </Tag>
  ));
  return {
    page: {
      title: site.pageName(),
      content: chance.shuffle([<div class="bar">{buttons}</div>, ...clutter(site, 1, 3)]),
    },
    clauses: labels.map((label) => ({ kind: 'press', label })),
    script: labels.map((name) => click({ name })),
  };
}

/** The goal names a page, a button or a row that the site does not have. */
function absentScene(site: Site): Scene {
  const { chance } = site;
  const missing = site.unique(nameKind(chance));
  const scene = rowScene(site);
  const [clause] = scene.clauses;
  const fails = (step: ScriptStep): ScriptStep[] => [{ ...step, fails: true }];
  if (clause?.kind === 'row' && chance.odds(0.4)) {
    return {
      page: scene.page,
      clauses: [{ ...clause, row: missing }],
      script: fails(click({ role: 'button', name: clause.label, near: missing })),
    };
  }
  const page = { title: site.pageName(), ownSearch: true, content: clutter(site, 1, 4) };
  if (chance.odds(0.5))
    return {
      page,
      clauses: [{ kind: 'press', label: missing }],
      script: fails(click({ role: 'button', name: missing })),
    };
  return {
    page,
    clauses: [{ kind: 'visit', name: missing }],
    script: fails(click({ role: 'link', name: missing })),
  };
}

/** The named page has no link here, but the site's search finds it. */
function unlinkedScene(site: Site): Scene {
  const name = site.unique(nameKind(site.chance));
  const { script, page } = searchScene(site, name);
  const tried = { ...click({ role: 'link', name }), fails: true };
  return { page, clauses: [{ kind: 'visit', name }], script: [tried, ...script] };
}

function literalScene(site: Site): Scene {
  const { chance } = site;
  if (chance.odds(0.5)) {
    const scene = visitScene(site);
    const step = { action: 'back' } as const;
    const navigates = scene.clauses.every((clause) => clause.kind !== 'press' && !('noun' in clause));
    return navigates
      ? {
          ...scene,
          clauses: [...scene.clauses, { kind: 'literal', step }],
          script: [...scene.script, { step }],
        }
      : scene;
  }
  const step = chance.pick([
    { action: 'scroll', direction: 'down' },
    { action: 'press', key: 'Escape' },
    { action: 'open', url: `ORIGIN${site.addPlain(title(chance))}` },
  ] as const);
  return {
    page: { title: site.pageName(), content: clutter(site, 4, 8) },
    clauses: [{ kind: 'literal', step }],
    script: [{ step }],
  };
}

/** One site, with one goal and its solution. Addresses in them start with `ORIGIN`. */
export function generateSite(seed: number): GeneratedSite {
  const chance = new Chance(seed);
  const site = new Site(chance);
  let scene = chance.weighted<(site: Site) => Scene>([
    [15, visitScene],
    [21, () => searchScene(site)],
    [19, () => formScene(site, false)],
    [13, () => formScene(site, true)],
    [15, rowScene],
    [3, tickRowsScene],
    [3, pressScene],
    [3, questionScene],
    [3, absentScene],
    [2, unlinkedScene],
    [3, literalScene],
  ])(site);
  for (const odds of [0.3, 0.2]) {
    if (scene.script.length > 4 || !chance.odds(odds)) break;
    scene = leadTo(site, scene);
  }
  const { page, ...lesson } = scene;
  return { ...lesson, start: site.add(page), pages: site.pages };
}
