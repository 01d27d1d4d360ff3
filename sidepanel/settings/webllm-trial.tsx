import { useSignal } from '@preact/signals';
import { webLlmDownloadBytes } from '../../src/models/webllm/stored.ts';
import { webLlmSource } from '../host/models.ts';
import { inUse } from '../state/planner.ts';
import { source } from '../state/settings.ts';
import { storedModels } from '../state/stored-models.ts';
import { trialProblem, tryPlanner } from '../state/trial.ts';
import { Form, Problem } from '../ui/form.tsx';
import { formatBytes } from '../ui/words.ts';

const LOOK_UP_MS = 20_000;

/** The size has to be asked of the hub, which is not contacted before the user shows interest. */
export function WebLlmTrial({ id }: { id: string }) {
  const bytes = useSignal<number>();
  const isStored = storedModels.value.some((model) => model.id === id && model.stored);
  const download = bytes.value ? `Download ${formatBytes(bytes.value)} and test it` : 'Check the download’s size';

  async function next(): Promise<void> {
    if (isStored || bytes.value) return tryPlanner({ kind: 'webllm', id });
    bytes.value = await webLlmDownloadBytes(id, webLlmSource(source.value), AbortSignal.timeout(LOOK_UP_MS));
  }

  return (
    <Form onSubmit={next}>
      <p class="note">It takes over only if it passes a self-test and a few practice goals on this machine.</p>
      <button type="submit" disabled={inUse.value}>
        {isStored ? 'Test and use it' : download}
      </button>
      <Problem>{trialProblem.value}</Problem>
    </Form>
  );
}
