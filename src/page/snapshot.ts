/** States that the planner reads. */
export const STATES = ['checked', 'unchecked', 'mixed', 'selected', 'expanded', 'disabled', 'readonly'] as const;

export type Flag =
  | (typeof STATES)[number]
  | 'focused'
  /** Its value is masked, and filling it always needs approval. */
  | 'secret'
  /** It has no role of its own, but looks clickable. */
  | 'implied'
  /** One of several siblings of the same build, such as a card in a grid. */
  | 'repeated'
  /** Only shows or hides a menu or a section. */
  | 'discloses'
  /** A link that carries out an action, such as one with `data-method`. */
  | 'acts'
  | 'submits'
  /** Part of a form that is sent by POST. */
  | 'posts'
  /** A search field, or the button that belongs to one. */
  | 'searches'
  /** Offers suggestions for typed text. */
  | 'suggests'
  /** Part of a form that Tiller filled in and has not sent. */
  | 'edited'
  | 'scrolls'
  | 'modal'
  | 'offscreen';

export interface PageNode {
  /** `DOCUMENT:NUMBER`. It stays the same when the page renders the element anew. */
  id: string;
  /** An ARIA role, `text` for a run of text, or `iframe`. */
  role: string;
  name: string;
  /** Other words by which a person might know it: its visible text, caption, placeholder or tooltip. */
  aliases?: string[];
  value?: string;
  options?: string[];
  /** Why the page refuses this field's value. */
  problem?: string;
  href?: string;
  /** An input's `type`. */
  input?: string;
  flags: Flag[];
  children?: PageNode[];
}

export interface DocumentTree {
  url: string;
  title: string;
  root: PageNode;
  /** The document passed the limit of size or time, and its end was not read. */
  cut: boolean;
}

export interface NativeDialog {
  type: string;
  message: string;
  /** What a prompt has filled in already. */
  suggestion?: string;
}

/** A node with its place in the page. Its descendants are the entries from `index + 1` to before `end`. */
export interface Entry extends PageNode {
  index: number;
  end: number;
  parent?: Entry;
  /** The nearest heading before it. */
  heading?: Entry;
}

export interface Snapshot extends Omit<DocumentTree, 'root'> {
  entries: Entry[];
  /** While one is open the page is frozen, and there are no entries. */
  dialog?: NativeDialog;
}

export function toSnapshot({ root, ...page }: DocumentTree): Snapshot {
  const entries: Entry[] = [];
  let heading: Entry | undefined;
  const add = (node: PageNode, parent?: Entry): void => {
    const entry: Entry = { ...node, index: entries.length, end: 0, parent, heading };
    entries.push(entry);
    for (const child of node.children ?? []) add(child, entry);
    entry.end = entries.length;
    if (entry.role === 'heading') heading = entry;
  };
  add(root);
  return { ...page, entries };
}

export function has(node: PageNode, flag: Flag): boolean {
  return node.flags.includes(flag);
}

export function documentOf(id: string): string {
  return id.slice(0, id.indexOf(':'));
}
