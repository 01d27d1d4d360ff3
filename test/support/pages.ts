import { toSnapshot } from '../../src/page/snapshot.ts';

let ids = 0;

/** `node('button', 'Save', { flags: ['submits'] })`, or a box with children in place of the options. */
export function node(role, name = '', more: object = {}) {
  return { id: `doc:${ids++}`, role, name, flags: [], ...(Array.isArray(more) ? { children: more } : more) };
}

export const text = (name) => node('text', name);
export const button = (name, ...flags) => node('button', name, { flags });
export const link = (name, href = `https://shop.example/${encodeURIComponent(name)}`) => node('link', name, { href });
export const textbox = (name, ...flags) => node('textbox', name, { flags });
export const row = (...children) => node('row', '', children);

export function pageOf(children, { url = 'https://shop.example/', title = 'Shop' } = {}) {
  return toSnapshot({ url, title, cut: false, root: node('document', '', { href: url, children }) });
}

/** Near enough to the real tokenizer for budgets, and needs no download. */
export const countTokens = (words) => Math.ceil(words.length / 3);
