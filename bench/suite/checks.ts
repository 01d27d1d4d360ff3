import type { Check } from './task.ts';

type Fields = Record<string, unknown>;

const has = (actual: Fields | undefined, expected: Fields) =>
  Object.entries(expected).every(([key, value]) => actual?.[key] === value);

/** The tab ended on this path, with at least these query parameters. */
export function endsAt(path: string, query: Record<string, string> = {}): Check {
  return (_, { url }) => url.pathname === path && has(Object.fromEntries(url.searchParams), query);
}

/** DokuWiki shows the page itself, not its editor, its history or a search started from it. */
export function showsWikiPage(id: string): Check {
  return (_, { url: { searchParams } }) =>
    searchParams.get('id') === id && (searchParams.get('do') ?? 'show') === 'show';
}

export function showsTiddler(title: string): Check {
  return (_, { url }) => decodeURIComponent(url.hash) === `#${title}`;
}

export function tiddlerHas(title: string, fields: Fields): Check {
  return async ({ tiddlywiki }) => has((await tiddlywiki.tiddler(title))?.fields, fields);
}

export function wikiFileHas(name: string, ...texts: string[]): Check {
  return async ({ dokuwiki }) => {
    const file = await dokuwiki.file(name);
    return texts.every((text) => file.includes(text));
  };
}

export function wikiSettingsAre(settings: Record<string, string | number>): Check {
  const lines = Object.entries(settings).map(
    ([key, value]) => `$conf['${key}'] = ${typeof value === 'string' ? `'${value}'` : value};`,
  );
  return wikiFileHas('conf/local.php', ...lines);
}

/** The route's object, or one in its list, has these fields. */
export function giteaHas(route: string, fields: Fields): Check {
  return async ({ gitea }) => [await gitea.api<Fields | Fields[]>(route)].flat().some((item) => has(item, fields));
}

/** The route lists exactly these, so acting on another row as well does not pass. */
export function giteaLists(route: string, key: string, values: string[]): Check {
  return async ({ gitea }) => {
    const listed = (await gitea.api<Fields[]>(route))?.map((item) => item[key]);
    return listed?.length === values.length && values.every((value) => listed.includes(value));
  };
}
