import type { PlannerChoice } from '../../src/models/planner-choice.ts';
import { choice, neighbour, plannerName } from '../state/choice.ts';
import { changeSettings } from '../state/settings.ts';
import { retryTask } from '../state/start-task.ts';
import { bytesToDownload } from '../state/stored-models.ts';
import { tab } from '../state/tab.ts';
import type { Task } from '../state/task.ts';
import { formatBytes } from '../ui/words.ts';

export function OtherPlanners({ ended, direction }: { ended: Task; direction: 'larger' | 'smaller' }) {
  const next = neighbour(choice.value, direction);
  const bytes = next ? bytesToDownload(next) : 0;
  async function switchTo(planner: PlannerChoice): Promise<void> {
    await changeSettings({ planner });
    await retryTask(ended);
  }
  return (
    <>
      {next && (
        <button type="button" onClick={() => switchTo(next)}>
          Try the {direction} {plannerName(next)}
          {bytes > 0 && ` (${formatBytes(bytes)} download)`}
        </button>
      )}
      <button type="button" onClick={() => (tab.value = 'Settings')}>
        {direction === 'larger' ? 'Choose a larger planner' : 'Choose another planner or a mirror'}
      </button>
    </>
  );
}
