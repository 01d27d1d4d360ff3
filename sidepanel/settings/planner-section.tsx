import { useSignal } from '@preact/signals';
import { choice, machine, plannerName } from '../state/choice.ts';
import { launch } from '../state/settings.ts';
import { count } from '../ui/words.ts';
import { BuiltinForm, EndpointForm, WebLlmForm } from './planner-forms.tsx';

const KINDS = {
  builtin: { name: 'Built-in', about: 'Small, for literal tasks, on any machine', Fields: BuiltinForm },
  webllm: { name: 'WebLLM', about: 'Larger, on your graphics card', Fields: WebLlmForm },
  endpoint: { name: 'Endpoint', about: 'Ollama, llama.cpp or a hosted model', Fields: EndpointForm },
};

export function PlannerSection() {
  const shown = useSignal<string>(choice.value.kind);
  const graphics = `${machine.gpu ? 'a' : 'no'} graphics card with WebGPU`;
  return (
    <section>
      <h2>Planner</h2>
      <p class="note">
        In use: <b>{plannerName(choice.value)}</b>
        {launch.value?.planner && ', from the command line'}. This machine has {count(machine.cores, 'core')}, about{' '}
        {machine.memoryGb} GB of memory and {graphics}.
      </p>
      <div class="list" role="radiogroup" aria-label="Kind of planner">
        {Object.entries(KINDS).map(([kind, { name, about, Fields }]) => (
          <div key={kind} class="stack">
            <label class="option">
              <input type="radio" name="kind" checked={shown.value === kind} onChange={() => (shown.value = kind)} />
              <span>
                {name} <span class="note">{about}</span>
              </span>
            </label>
            {shown.value === kind && <Fields />}
          </div>
        ))}
      </div>
    </section>
  );
}
