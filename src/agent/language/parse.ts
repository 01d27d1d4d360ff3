import { MAX_STEPS_PER_REPLY, type Step, type Target } from '../step.ts';
import { type Masked, mask, Q } from './strings.ts';
import { parseTarget } from './target.ts';

export type Reply = { plan: string[]; steps: Step[] } | { error: string };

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
const said = (action: 'read' | 'note' | 'ask' | 'fail'): Rule => ({
  usage: '"TEXT"',
  pattern: Q,
  build: ([text], read) => ({ action, text: read.string(text) }),
});

const RULES: Record<string, Rule> = {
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
    build: ([quoted, url], read) => ({ action: 'open', url: url ?? read.string(quoted) }),
  },
  back: { usage: '', pattern: '', build: () => ({ action: 'back' }) },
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
  done: {
    usage: '["ANSWER"]',
    pattern: `(?:${Q})?`,
    build: ([text], read) => ({ action: 'done', ...(text && { text: read.string(text) }) }),
  },
};

function parseUse(rest: string): Step | string {
  const [, tool, json = '{}'] = /^([\w./-]+)\s*(\{.*\})?$/s.exec(rest) ?? [];
  try {
    if (tool) return { action: 'use', tool, input: JSON.parse(json) };
  } catch {}
  return 'Write it as: use TOOL {JSON}';
}

/** A step, or how it should have been written. Undefined for a line that does not start with a verb. */
export function parseStep(line: string): Step | string | undefined {
  const [, word = '', rest = ''] = /^([a-z]+)(?:\s+(.*)|\.?)$/is.exec(line.trim()) ?? [];
  const verb = word.toLowerCase();
  if (verb === 'use') return parseUse(rest);
  const rule = Object.hasOwn(RULES, verb) ? RULES[verb] : undefined;
  if (!rule) return undefined;
  const masked = mask(rest);
  const groups = masked && new RegExp(`^(?:${rule.pattern})\\.?$`, 'is').exec(masked.text.replace(/\s+/g, ' '));
  if (!masked || !groups) return `Write it as: ${verb} ${rule.usage}`.trim();
  return rule.build(groups.slice(1), { string: masked.string, target: (part = '') => parseTarget(part, masked) });
}

/** General models wrap a reply in thoughts, code fences and list marks. Prose before or after the steps is passed over. */
export function parseReply(text: string): Reply {
  const body = text.replace(/<think>.*?<\/think>/gs, '');
  const lines = body.split(/\r?\n/).map((line) =>
    line
      .trim()
      .replace(/^(\d+[.)]|[-*])\s+/, '')
      .replace(/^`([^`]+)`$/, '$1'),
  );
  const plan = lines.filter((line) => line.startsWith('#')).map((line) => line.replace(/^#+\s*/, ''));
  const rest = lines.filter((line) => line && !line.startsWith('#') && !line.startsWith('```'));
  const parsed = rest.map(parseStep);
  const [first, last] = [parsed.findIndex(Boolean), parsed.findLastIndex(Boolean)];
  if (first < 0) return { error: 'That reply has no step. Write one to five steps, one a line.' };

  const steps: Step[] = [];
  for (let index = first; index <= last; index++) {
    const step = parsed[index];
    // Running the other steps without this one could send a form that is half filled in.
    if (typeof step !== 'object')
      return { error: `${JSON.stringify(rest[index]?.slice(0, 80))} is not a step. ${step ?? ''}`.trim() };
    steps.push(step);
  }
  // The planner must see the effect of its last step before it may call the task done.
  const kept = steps.filter(({ action }) => action !== 'done');
  return {
    plan: plan.filter(Boolean),
    steps: kept.length > 0 ? kept.slice(0, MAX_STEPS_PER_REPLY) : steps.slice(0, 1),
  };
}
