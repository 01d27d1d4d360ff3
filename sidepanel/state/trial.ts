import { signal } from '@preact/signals';
import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import { passPracticeGoals } from '../host/practice-goals.ts';
import { messageOf } from '../ui/words.ts';
import { choice, plannerName } from './choice.ts';
import { inUse, preparing, readyModels, releasePlanner } from './planner.ts';
import { changeSettings } from './settings.ts';

/** Set while a planner is on trial. */
export const trial = signal<AbortController>();
export const trialProblem = signal<string>();

/** Makes a planner the chosen one, but only if it loads, passes its self-test and does the practice goals here. */
export async function tryPlanner(planner: PlannerChoice): Promise<void> {
  trial.value = new AbortController();
  const { signal } = trial.value;
  trialProblem.value = undefined;
  inUse.value = true;
  try {
    const models = await readyModels(planner, signal);
    preparing.value = { label: 'Trying practice goals' };
    await passPracticeGoals(models, signal);
    await changeSettings({ planner });
  } catch (error) {
    releasePlanner();
    if (!signal.aborted) trialProblem.value = `${messageOf(error)} The planner is still ${plannerName(choice.value)}.`;
  } finally {
    preparing.value = undefined;
    trial.value = undefined;
    inUse.value = false;
  }
}
