import { OPERATORS, type Operator } from '../../tools/table/filter.ts';
import type { Step, Target } from '../step.ts';
import { type Masked, Q } from './strings.ts';

interface Reader {
  string: Masked['string'];
  target(part: string | undefined): Target;
}

interface Rule {
  usage: string;
  /** For what follows the verb. */
  pattern: string;
  build(groups: (string | undefined)[], read: Reader): Step;
}

const aimed = (action: 'click' | 'hover'): Rule => ({
  usage: 'TARGET',
  pattern: '(?:on |over )?(.+)',
  build: ([target], read) => ({ action, target: read.target(target) }),
});
const toggle = (checked: boolean): Rule => ({
  usage: 'TARGET',
  pattern: '(.+)',
  build: ([target], read) => ({ action: 'check', target: read.target(target), checked }),
});
const said = (action: 'read' | 'note' | 'ask' | 'handover' | 'compare' | 'fail'): Rule => ({
  usage: '"TEXT"',
  pattern: Q,
  build: ([text], read) => ({ action, text: read.string(text) }),
});

const perhapsSaid = (action: 'done' | 'extract' | 'save'): Rule => ({
  usage: '["TEXT"]',
  pattern: `(?:${Q})?`,
  build: ([text], read) => ({ action, ...(text && { text: read.string(text) }) }),
});
const ofColumn = (action: 'sum' | 'average' | 'least' | 'greatest'): Rule => ({
  usage: '"COLUMN"',
  pattern: Q,
  build: ([column], read) => ({ action, column: read.string(column) }),
});
const bare = (action: 'back' | 'count' | 'each' | 'fill' | 'summarise', rest: string): Rule => ({
  usage: rest,
  pattern: `${rest}:?`,
  build: () => ({ action }),
});

/** By the first word of a step. */
export const RULES: Record<string, Rule> = {
  click: aimed('click'),
  hover: aimed('hover'),
  check: toggle(true),
  uncheck: toggle(false),
  type: {
    usage: '"TEXT" into TARGET [and submit]',
    pattern: `${Q} (?:into|in) (.+?)( and (?:submit|press enter))?`,
    build: ([text, target, submit], read) => ({
      action: 'type',
      target: read.target(target),
      text: read.string(text),
      ...(submit && { submit: true }),
    }),
  },
  select: {
    usage: '"OPTION" in TARGET',
    pattern: `${Q} (?:in|from) (.+)`,
    build: ([option, target], read) => ({ action: 'select', target: read.target(target), option: read.string(option) }),
  },
  drag: {
    usage: 'TARGET to TARGET',
    pattern: '(.+?) (?:on)?to (.+)',
    build: ([from, to], read) => ({ action: 'drag', target: read.target(from), to: read.target(to) }),
  },
  upload: {
    usage: '"FILE" to TARGET',
    pattern: `${Q} to (.+)`,
    build: ([file, target], read) => ({ action: 'upload', target: read.target(target), file: read.string(file) }),
  },
  press: {
    usage: 'KEY',
    pattern: `(?:${Q}|(\\S+))(?: in (.+))?`,
    build: ([quoted, key, target], read) => ({
      action: 'press',
      key: key ?? read.string(quoted),
      ...(target && { target: read.target(target) }),
    }),
  },
  scroll: {
    usage: 'down|up [in TARGET]',
    pattern: '(down|up)(?: in (.+))?',
    build: ([way, target], read) => ({
      action: 'scroll',
      direction: way?.toLowerCase() === 'up' ? 'up' : 'down',
      ...(target && { target: read.target(target) }),
    }),
  },
  open: {
    usage: '"URL"',
    pattern: `${Q}|(https?://\\S+)`,
    build([quoted, bare], read) {
      const url = bare ?? read.string(quoted);
      // General models "open" a page by its name.
      return /[:/.]/.test(url) ? { action: 'open', url } : { action: 'click', target: { name: url } };
    },
  },
  back: bare('back', ''),
  switch: {
    usage: 'to TAB',
    pattern: 'to (.+)',
    build: ([tab], read) => ({ action: 'switch', tab: read.target(tab).name }),
  },
  accept: {
    usage: '["TEXT"]',
    pattern: `(?:${Q})?`,
    build: ([text], read) => ({ action: 'dialog', accept: true, ...(text && { text: read.string(text) }) }),
  },
  dismiss: { usage: '', pattern: '', build: () => ({ action: 'dialog', accept: false }) },
  read: said('read'),
  note: said('note'),
  ask: said('ask'),
  fail: said('fail'),
  done: perhapsSaid('done'),
  handover: said('handover'),
  compare: said('compare'),
  extract: perhapsSaid('extract'),
  save: perhapsSaid('save'),
  filter: {
    usage: `"COLUMN" ${OPERATORS.join('|')} "VALUE"`,
    pattern: `${Q} ?(${OPERATORS.join('|')}) ?(?:${Q}|([\\d.,-]+))`,
    build: ([column, operator = '', value, number], read) => ({
      action: 'filter',
      column: read.string(column),
      operator: operator.toLowerCase() as Operator,
      value: number ?? read.string(value),
    }),
  },
  sort: {
    usage: '"COLUMN" up|down',
    pattern: `${Q} (up|down)`,
    build: ([column, way], read) => ({
      action: 'sort',
      column: read.string(column),
      direction: way?.toLowerCase() === 'up' ? 'up' : 'down',
    }),
  },
  sum: ofColumn('sum'),
  average: ofColumn('average'),
  least: ofColumn('least'),
  greatest: ofColumn('greatest'),
  count: bare('count', ''),
  for: bare('each', 'each row'),
  fill: bare('fill', 'details'),
  summarise: bare('summarise', ''),
  summarize: bare('summarise', ''),
};
