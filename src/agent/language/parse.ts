import { MAX_STEPS_PER_REPLY, type Step } from '../step.ts';
import { RULES } from './rules.ts';
import { mask } from './strings.ts';
import { parseTarget } from './target.ts';

export type Reply = { plan: string[]; steps: Step[] } | { error: string };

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
  // Cutting a for-each short would leave every row half done.
  const limit = kept.slice(0, MAX_STEPS_PER_REPLY).some(({ action }) => action === 'each')
    ? undefined
    : MAX_STEPS_PER_REPLY;
  return { plan: plan.filter(Boolean), steps: kept.length > 0 ? kept.slice(0, limit) : steps.slice(0, 1) };
}
