import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { messageOf } from './words.ts';

const reveal = (element: HTMLElement | null): void => void element?.scrollIntoView({ block: 'nearest' });

export function Problem({ children }: { children?: string }) {
  return children ? (
    <p ref={reveal} class="problem" role="alert">
      {children}
    </p>
  ) : null;
}

interface Props {
  /** `field` gives a field's trimmed text by its name. What this throws is shown under the form. */
  onSubmit(field: (name: string) => string, form: HTMLFormElement): unknown;
  /** Shown once it has gone through, until the next edit. */
  confirmation?: string;
  children: ComponentChildren;
}

export function Form({ onSubmit, confirmation, children }: Props) {
  const outcome = useSignal<{ problem?: string; confirmation?: string }>({});
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const data = new FormData(form);
    try {
      await onSubmit((name) => String(data.get(name) ?? '').trim(), form);
      outcome.value = { confirmation };
    } catch (error) {
      outcome.value = { problem: messageOf(error) };
    }
  }
  return (
    <form class="stack" onSubmit={submit} onInput={() => (outcome.value = {})}>
      {children}
      <Problem>{outcome.value.problem}</Problem>
      {outcome.value.confirmation && (
        <p class="confirmation" role="status">
          {outcome.value.confirmation}
        </p>
      )}
    </form>
  );
}
