import { parseReply } from '../../src/agent/language/parse.ts';
import { modelPlanner } from '../../src/agent/planner.ts';
import { type Step, targetOf } from '../../src/agent/step.ts';
import type { Models } from './models.ts';

const LIMIT_SECONDS = 60;

/** Views as the planner reads them, each with the one step that has to come first. */
const PRACTICE: { goal: string; view: string; action: Step['action']; name: string }[] = [
  {
    goal: 'Find out what the plans cost',
    view: 'Page: "Home"\nlink "Features", "Pricing", "Blog", "Sign in"',
    action: 'click',
    name: 'Pricing',
  },
  {
    goal: 'Search for "rain jacket"',
    view: 'Page: "Outdoor shop"\nlink "Basket"\nsearchbox "Search products"\nbutton "Go"',
    action: 'type',
    name: 'Search products',
  },
  {
    goal: 'Set the language to French',
    view: 'Page: "Preferences"\ncombobox "Language" = "English" (or "French" "German")\nbutton "Save"',
    action: 'select',
    name: 'Language',
  },
];

/** Throws the reason unless the planner takes the right first step towards every practice goal. */
export async function passPracticeGoals({ planner, countTokens }: Models, stop: AbortSignal): Promise<void> {
  for (const { goal, view, action, name } of PRACTICE) {
    const news = `Goal: ${goal}\n${view}`;
    const deadline = AbortSignal.timeout(LIMIT_SECONDS * 1000);
    const { text, truncated } = await modelPlanner(planner, countTokens)
      .next({ news, recap: () => news, todo: goal }, AbortSignal.any([stop, deadline]))
      .catch((error) => {
        throw deadline.aborted ? new Error(`A practice goal took it over ${LIMIT_SECONDS} seconds.`) : error;
      });
    const reply = parseReply(text);
    const step = truncated || 'error' in reply ? undefined : reply.steps[0];
    if (step?.action !== action || targetOf(step)?.name.toLowerCase() !== name.toLowerCase())
      throw new Error(`It took a wrong step on the practice goal “${goal}”.`);
  }
}
