import { siteOf } from '../page/site.ts';
import { clip, quote } from '../page/words.ts';
import { describeTable } from '../tools/table/describe.ts';
import type { Desk } from './desk.ts';

const REFERS_BACK =
  /\b(that|those|them|these|same|the (last|previous) (result|answer|table|one))\b|^(and|now|then|also|only)\b|\bit\b/i;
const TOOL_TOKENS = 400;
const DONE_STEPS = 20;

/** Takes up the last task's result if the goal refers to it. */
function followUp(desk: Desk): string[] {
  const { earlier, goal } = desk.task;
  if (!earlier || !(earlier.answer || earlier.table) || !REFERS_BACK.test(goal.trim())) return [];
  const { answer, table, url } = earlier;
  desk.gate.provenance.addText(siteOf(url), answer ?? '');
  desk.sheet = table && { table };
  return [
    `Last goal: ${quote(clip(earlier.goal, 200))}`,
    ...(answer ? [`Its answer: ${quote(clip(answer, 400))}`] : []),
    ...(table ? [describeTable(table)] : []),
  ];
}

/** The first lines of a transcript: the goal, and what the task has to work with. */
export function openingOf(desk: Desk): string[] {
  const { goal, files = [], details = [], done = [], tools, countTokens } = desk.task;
  return [
    `Goal: ${goal.trim()}`,
    ...(files.length > 0 ? [`Attached: ${files.map(({ name }) => quote(name)).join(', ')}`] : []),
    // Labels only. A value reaches the planner no sooner than it shows on the page.
    ...(details.length > 0 && /\b(my|me|mine|details)\b/i.test(goal)
      ? [
          `Saved details: ${details
            .slice(0, 12)
            .map(({ label }) => quote(label))
            .join(', ')}`,
        ]
      : []),
    ...(tools ? [tools.describe(goal, TOOL_TOKENS, countTokens)] : []),
    ...followUp(desk),
    ...done.slice(-DONE_STEPS).map((step) => `Did: ${clip(step, 120)}`),
  ];
}
