import { useSignal, useSignalEffect } from '@preact/signals';
import { useRef } from 'preact/hooks';
import { attach, attachments, detach } from '../state/attachments.ts';
import { choice, plannerName } from '../state/choice.ts';
import { inUse } from '../state/planner.ts';
import { launch } from '../state/settings.ts';
import { refusal, startTask } from '../state/start-task.ts';
import { bytesToDownload } from '../state/stored-models.ts';
import { Problem } from '../ui/form.tsx';
import { Icon } from '../ui/icon.tsx';
import { formatBytes, messageOf } from '../ui/words.ts';

async function attachAll(input: HTMLInputElement): Promise<void> {
  refusal.value = undefined;
  for (const file of [...(input.files ?? [])]) await attach(file).catch((error) => (refusal.value = messageOf(error)));
  input.value = '';
}

export function Composer({ hidden }: { hidden: boolean }) {
  const goal = useSignal('');
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const bytes = inUse.value ? 0 : bytesToDownload(choice.value);

  useSignalEffect(() => {
    if (!inUse.value && !document.activeElement?.matches('input, select, [role=tab]')) box.current?.focus();
  });

  async function start(event: Event): Promise<void> {
    event.preventDefault();
    box.current?.focus();
    if (!(await startTask({ goal: goal.value.trim(), files: attachments.value, hints: [], done: [] }))) return;
    goal.value = '';
    attachments.value = [];
  }

  return (
    <form class="stack" hidden={hidden} onSubmit={start}>
      <Problem>{refusal.value}</Problem>
      <div class="composer">
        <textarea
          ref={box}
          aria-label="Goal"
          placeholder="What should Tiller do on this page?"
          value={goal.value}
          onInput={({ currentTarget }) => {
            goal.value = currentTarget.value;
            refusal.value = undefined;
          }}
          onKeyDown={(event) => event.key === 'Enter' && !event.shiftKey && !event.isComposing && start(event)}
        />
        <div class="chips">
          {attachments.value.map(({ name }) => (
            <button key={name} type="button" aria-label={`Remove ${name}`} onClick={() => detach(name)}>
              <span>{name}</span>
              <Icon name="failed" />
            </button>
          ))}
        </div>
        <div class="row">
          <input ref={picker} type="file" multiple hidden onChange={({ currentTarget }) => attachAll(currentTarget)} />
          <button
            type="button"
            class="quiet"
            aria-label="Attach files"
            title="Attach files"
            onClick={() => picker.current?.click()}
          >
            <Icon name="attach" />
          </button>
          <span class="note grow clipped">{plannerName(choice.value)}</span>
          <button type="submit" class="primary" disabled={inUse.value}>
            Start
          </button>
        </div>
      </div>
      {bytes > 0 && <p class="note">Start first downloads {formatBytes(bytes)} of models, once.</p>}
      {launch.value?.approveAll && <p class="note">Opened with --yes: every step runs without asking.</p>}
    </form>
  );
}
