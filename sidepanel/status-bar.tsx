import { preparing } from './state/planner.ts';
import { prompt } from './state/prompt.ts';
import { stopTask } from './state/start-task.ts';
import { isRunning, task } from './state/task.ts';
import { trial } from './state/trial.ts';
import { formatBytes } from './ui/words.ts';

const PHASES = {
  preparing: 'Getting ready',
  reading: 'Reading the page',
  thinking: 'Thinking',
  acting: 'Working in the page',
};

function activity(): string | undefined {
  if (prompt.value) return 'Waiting for you';
  if (preparing.value) return `${preparing.value.label}…`;
  return task.value && isRunning.value ? `${PHASES[task.value.phase]}…` : undefined;
}

/** Shown on every tab, so that Stop is always in reach. */
export function StatusBar() {
  const label = activity();
  const { loaded = 0, total } = preparing.value ?? {};
  return (
    <div class="status" hidden={!label}>
      <span class={prompt.value ? 'waiting' : 'spinner'} />
      <div class="grow">
        <p role="status">{label}</p>
        {total && <progress aria-label="Progress" value={loaded} max={total} />}
        {total && label?.startsWith('Downloading') && (
          <p class="note">
            {formatBytes(loaded)} of {formatBytes(total)}
          </p>
        )}
      </div>
      {isRunning.value && (
        <button type="button" onClick={stopTask}>
          Stop
        </button>
      )}
      {trial.value && (
        <button type="button" onClick={() => trial.value?.abort()}>
          Cancel
        </button>
      )}
    </div>
  );
}
