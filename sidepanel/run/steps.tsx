import type { StepLine, Task } from '../state/task.ts';
import { Icon } from '../ui/icon.tsx';

const STATES = { running: 'Under way', ok: 'Completed', failed: 'Failed', unknown: 'Outcome unknown' };

/** Sets off the quoted labels and values, which are what a user checks. */
export function StepText({ step }: { step: string }) {
  const parts = step.split(/("(?:[^"\\]|\\.)*")/);
  return <p class="sentence">{parts.map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</p>;
}

export function Steps({ shown }: { shown: Task }) {
  const earlier = shown.done.map((step): StepLine => ({ step, state: 'ok' }));
  return (
    <div role="log" aria-label="Steps">
      <ol class="steps">
        {[...earlier, ...shown.steps].map(({ step, state, detail }, index) => (
          <li key={index}>
            <span class={`mark ${state}`} role="img" aria-label={STATES[state]}>
              {state === 'running' ? <span class="spinner" /> : <Icon name={state} />}
            </span>
            <div class="grow">
              <StepText step={step} />
              {detail && <p class="note sentence">{detail}</p>}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
