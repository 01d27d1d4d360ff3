import { siteOf } from '../../page/site.ts';
import type { Snapshot } from '../../page/snapshot.ts';
import { wordsOf } from '../../page/words.ts';

/** Knows where the words that a planner could type have come from: the user, or which site. */
export class Provenance {
  #userText = '';
  readonly #userWords = new Set<string>();
  /** A page's names and values by site. They are split into words only when something is typed. */
  readonly #texts = new Map<string, Set<string>>();

  addUserText(text: string): void {
    this.#userText += ` ${text}`;
    for (const word of wordsOf(text)) this.#userWords.add(word);
  }

  addText(site: string, text: string): void {
    this.#texts.set(site, (this.#texts.get(site) ?? new Set()).add(text));
  }

  addPage({ url, title, entries }: Snapshot): void {
    this.addText(siteOf(url), title);
    // The frames that enclose the entry at hand, innermost last.
    const frames = [{ site: siteOf(url), end: entries.length }];
    for (const { role, href, index, end, name, value = '' } of entries) {
      while ((frames.at(-1)?.end ?? end) <= index) frames.pop();
      if (role === 'document' && href?.startsWith('http')) frames.push({ site: siteOf(href), end });
      this.addText(frames.at(-1)?.site ?? '', `${name} ${value}`);
    }
  }

  userSaid(text: string): boolean {
    return this.#userText.includes(text);
  }

  /** Whether the user gave this address. One that merely starts the same could carry data in the rest. */
  userGave(url: string): boolean {
    const bare = (address: string): string =>
      address.replace(/^https?:\/\/(www\.)?|^www\.|[/.,;:!?)"']+$/gi, '').toLowerCase();
    return this.#userText
      .split(/[\s"'(<>]+/)
      .some((word) => (word.includes('.') || word.includes('://') ? bare(word) === bare(url) : false));
  }

  /** `known`: all its words are the user's or that site's. `carried`: some may come from another site. */
  sourceOf(text: string, site: string): 'known' | 'invented' | 'carried' {
    const foreign = new Set(wordsOf(text).filter((word) => !this.#userWords.has(word)));
    for (const shown of foreign.size > 0 ? (this.#texts.get(site) ?? []) : []) {
      for (const word of wordsOf(shown)) foreign.delete(word);
    }
    if (foreign.size === 0) return 'known';
    // Words from elsewhere can be respelled or encoded, so having seen another site is enough.
    return [...this.#texts.keys()].some((other) => other !== site) ? 'carried' : 'invented';
  }
}
