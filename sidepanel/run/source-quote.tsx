import { useSignal } from '@preact/signals';
import browser from 'webextension-polyfill';
import type { Source } from '../../src/agent/events.ts';
import { pointOut } from '../../src/browser/tab-reader.ts';
import { Problem } from '../ui/form.tsx';

export function SourceQuote({ source: { text, place, id } }: { source: Source }) {
  const problem = useSignal<string>();
  async function show(node: string): Promise<void> {
    const [active] = await browser.tabs.query({ active: true, currentWindow: true });
    const shown = active?.id !== undefined && (await pointOut(active.id, node).catch(() => false));
    problem.value = shown ? undefined : 'That page is no longer in this tab.';
  }
  return (
    <figure class="source">
      <blockquote>{text}</blockquote>
      <figcaption class="row">
        <span class="note grow clipped">{place}</span>
        {id && (
          <button type="button" onClick={() => show(id)}>
            Show in page
          </button>
        )}
      </figcaption>
      <Problem>{problem.value}</Problem>
    </figure>
  );
}
