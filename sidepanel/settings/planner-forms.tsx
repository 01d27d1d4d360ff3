import { useSignal } from '@preact/signals';
import { adapterUrl } from '../../src/models/builtin/shipped-adapters.ts';
import { PLANNER_SIZES, type PlannerSize } from '../../src/models/catalogue.ts';
import { loadEndpoint } from '../../src/models/endpoint/load.ts';
import { WEBLLM_MODELS } from '../../src/models/webllm/variants.ts';
import { choice, machine, recommended } from '../state/choice.ts';
import { changeSettings, settings } from '../state/settings.ts';
import { bytesToDownload } from '../state/stored-models.ts';
import { Form } from '../ui/form.tsx';
import { formatBytes } from '../ui/words.ts';
import { WebLlmTrial } from './webllm-trial.tsx';

function describeSize(size: PlannerSize): string {
  const name = size.toUpperCase();
  if (!machine.sizes.includes(size)) return `${name}, needs a graphics card`;
  const bytes = bytesToDownload({ kind: 'builtin', size });
  return [name, !adapterUrl(size) && 'untrained', bytes && `${formatBytes(bytes)} download`].filter(Boolean).join(', ');
}

export function BuiltinForm() {
  const current = choice.value.kind === 'builtin' ? choice.value.size : undefined;
  const save = (field: (name: string) => string): Promise<void> =>
    changeSettings({ planner: { kind: 'builtin', size: PLANNER_SIZES.find((size) => size === field('size')) } });
  return (
    <Form onSubmit={save} confirmation="Saved.">
      <label>
        Size
        <select name="size">
          <option value="">Automatic ({describeSize(machine.size)})</option>
          {PLANNER_SIZES.map((size) => (
            <option key={size} value={size} selected={size === current} disabled={!machine.sizes.includes(size)}>
              {describeSize(size)}
            </option>
          ))}
        </select>
      </label>
      <button type="submit">Use this planner</button>
    </Form>
  );
}

export function WebLlmForm() {
  const id = useSignal(choice.value.kind === 'webllm' ? choice.value.id : (recommended.value ?? 'Qwen3.5-2B'));
  if (!machine.gpu) return <p class="note">WebLLM needs a graphics card with WebGPU, and this browser offers none.</p>;
  return (
    <>
      <label>
        Model
        <select value={id.value} onChange={({ currentTarget }) => (id.value = currentTarget.value)}>
          {Object.keys(WEBLLM_MODELS).map((name) => (
            <option key={name} value={name}>
              {name === recommended.value ? `${name} (recommended)` : name}
            </option>
          ))}
        </select>
      </label>
      <WebLlmTrial key={id.value} id={id.value} />
    </>
  );
}

async function saveEndpoint(field: (name: string) => string): Promise<void> {
  const endpoint = { url: field('url'), model: field('model'), key: field('key') || undefined };
  // Loading sends nothing, and throws if these can't be right.
  loadEndpoint(endpoint).close();
  await changeSettings({ planner: { kind: 'endpoint', ...endpoint }, screenshots: field('screenshots') !== '' });
}

export function EndpointForm() {
  const current = choice.value.kind === 'endpoint' ? choice.value : undefined;
  return (
    <Form onSubmit={saveEndpoint} confirmation="Saved.">
      <label>
        URL
        <input name="url" defaultValue={current?.url} placeholder="http://localhost:11434/v1" spellcheck={false} />
      </label>
      <label>
        Model
        <input name="model" defaultValue={current?.model} spellcheck={false} />
      </label>
      <label>
        Key, if it needs one
        <input name="key" type="password" defaultValue={current?.key} autocomplete="off" />
      </label>
      <label class="row">
        <input name="screenshots" type="checkbox" defaultChecked={settings.value.screenshots} /> Send it screenshots
        too, with passwords and card numbers masked
      </label>
      <p class="note">Your goals, and what Tiller reads of your pages, are sent to this address.</p>
      <button type="submit">Use this planner</button>
    </Form>
  );
}
