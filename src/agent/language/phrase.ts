import type { Step } from '../step.ts';
import { parseStep } from './parse.ts';
import { mask } from './strings.ts';
import { parseTarget } from './target.ts';

const FILLS = /^(?:type|enter|put|write|input|paste|fill in|fill)\s+.+?\s(?:into|in|as)\s+(.+)$/i;
const SETS = /^(?:set|change|fill in|fill)\s+(.+?)\s(?:to|with)\s.+$/i;
const CHOOSES = /^(?:select|choose|pick)\s+.+?\s(?:in|from|as)\s+(.+)$/i;
const LEADS =
  /^(?:please\s+)?(?:(?:click|press|tap|hit)(?: on)?|open|go to|visit|follow|select|choose|pick|view|see|show(?: me)?|use|expand)\s+/i;
const TOGGLES = /^(?:(?:un)?(?:tick|check)(?! out)|turn o(?:n|ff)|enable|disable)\s+/i;

/** Reads a step, or a free phrase such as "put 53005 in the ZIP code box", as the step that it amounts to. */
export function parsePhrase(phrase: string): Step {
  const step = parseStep(phrase);
  if (typeof step === 'object' && 'target' in step && step.target && !step.target.loose) return step;

  const line = mask(phrase.trim()) ?? mask(phrase.replace(/["\\]/g, ''));
  if (!line) return { action: 'click', target: { name: phrase, loose: true } };
  const { text } = line;
  // The value says nothing about which field it goes in, so it is kept out of the target.
  const field = (FILLS.exec(text) ?? SETS.exec(text) ?? CHOOSES.exec(text))?.[1];
  if (field) return { action: 'type', target: parseTarget(field, line), text: '' };
  if (/^(search|look)( \w+){0,3} (for|up) /i.test(text))
    return { action: 'type', target: { name: 'search', loose: true }, text: '' };
  if (TOGGLES.test(text))
    return { action: 'check', target: parseTarget(text.replace(TOGGLES, ''), line), checked: true };
  return { action: 'click', target: parseTarget(text.replace(LEADS, ''), line) };
}
