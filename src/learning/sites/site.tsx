import type { ComponentChildren } from 'preact';
import { render } from 'preact-render-to-string';
import { fold } from '../../page/words.ts';
import type { Chance } from '../chance.ts';
import { SCRIPT, STYLE } from './behaviour.ts';
import { clutter } from './clutter.tsx';
import { PAGES, SEARCH_BOXES, title } from './labels.ts';

export interface Page {
  title: string;
  content: ComponentChildren;
  /** Added to the frame's own header and sidebar, on this page only. */
  header?: ComponentChildren;
  side?: ComponentChildren;
  message?: { text: string; isError?: boolean };
  /** Leaves the frame's search box out. */
  ownSearch?: boolean;
}

/** A generated site: one frame of navigation around any number of pages. */
export class Site {
  readonly chance: Chance;
  readonly pages = new Map<string, string>();
  /** Whether it uses landmarks and roles, or only divs. */
  readonly semantic: boolean;
  readonly #taken = new Set<string>();
  readonly #name: string;
  readonly #links: { header: string[]; side: string[]; footer: string[] };
  readonly #search?: string;
  readonly #titleFormat: string;
  readonly #sideFirst: boolean;
  #ids = 0;

  constructor(chance: Chance) {
    this.chance = chance;
    this.semantic = chance.odds(0.65);
    this.#name = this.unique(() => title(chance, 1, 2));
    const links = (min: number, max: number): string[] => chance.times(min, max, () => this.pageName());
    this.#links = { header: links(0, 7), side: chance.odds(0.45) ? links(3, 14) : [], footer: links(0, 6) };
    this.#search = chance.odds(0.5) ? chance.pick(SEARCH_BOXES) : undefined;
    this.#titleFormat = chance.pick(['P', 'P', 'P - S', 'P | S', 'S: P', 'P — S', 'P [S]', 'S']);
    this.#sideFirst = chance.odds(0.6);
  }

  /** A label that no other on this site has, so that a script's targets are not ambiguous by accident. */
  unique(make: () => string): string {
    let label = make();
    for (let tries = 0; this.#taken.has(fold(label)); tries++) label = tries < 8 ? make() : title(this.chance, 2, 3);
    this.#taken.add(fold(label));
    return label;
  }

  pageName(): string {
    return this.unique(() => (this.chance.odds(0.7) ? this.chance.pick(PAGES) : title(this.chance)));
  }

  id(): string {
    return `e${this.#ids++}`;
  }

  pathOf(name: string): string {
    return `/${fold(name)
      .replace(/[^a-z\d]+/g, '-')
      .slice(0, 30)}`;
  }

  link(name: string, href = this.pathOf(name)): ComponentChildren {
    return <a href={href}>{name}</a>;
  }

  /** Returns its path. */
  add(page: Page): string {
    const { chance } = this;
    let path =
      chance.pick(['', '', '/app', '/docs', `/${chance.int(1, 99)}`]) +
      this.pathOf(page.title) +
      chance.pick(['', '', '.html', '/']);
    if (this.pages.has(path) || chance.odds(0.12)) path = `/${chance.pick('p|view|index.php|node')}/${this.pages.size}`;
    this.pages.set(path, `<!doctype html>${render(this.#frame(page))}`);
    return path;
  }

  /** A page that no script acts on, with the controls that tempt a planner to go on. */
  addPlain(name: string, message?: Page['message']): string {
    return this.add({ title: name, message, content: clutter(this, 1, 4) });
  }

  #frame({ title, content, header, side, message, ownSearch }: Page) {
    const [Header, Side, Main, Footer] = this.semantic
      ? (['header', 'nav', 'main', 'footer'] as const)
      : (['div', 'div', 'div', 'div'] as const);
    const links = (names: string[]): ComponentChildren => names.map((name) => this.link(name));
    const sidebar = (this.#links.side.length > 0 || side) && (
      <Side class="side">{this.chance.shuffle([side, links(this.#links.side)])}</Side>
    );
    const messageRole = message?.isError ? 'alert' : 'status';
    return (
      <html lang="en">
        <head>
          <title>{this.#titleFormat.replace(/[PS]/g, (part) => (part === 'P' ? title : this.#name))}</title>
          <link rel="icon" href="data:," />
          <style dangerouslySetInnerHTML={{ __html: STYLE }} />
          <script dangerouslySetInnerHTML={{ __html: SCRIPT }} />
        </head>
        <body>
          <Header class="bar">
            {this.link(this.#name, '/')}
            {this.chance.shuffle([links(this.#links.header), header])}
            {this.#search && !ownSearch && (
              <form action="/search">
                <input type="search" aria-label={this.#search} />
              </form>
            )}
          </Header>
          <div class="columns">
            {this.#sideFirst && sidebar}
            <Main class="grow">
              <div id="message" role={this.semantic || message?.isError ? messageRole : undefined}>
                {message?.text}
              </div>
              {this.chance.odds(0.9) && <h1>{title}</h1>}
              {content}
            </Main>
            {!this.#sideFirst && sidebar}
          </div>
          <Footer>{links(this.#links.footer)}</Footer>
        </body>
      </html>
    );
  }
}
