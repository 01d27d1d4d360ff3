import { TABS, tab } from './state/tab.ts';

function move(event: KeyboardEvent): void {
  const at = TABS.indexOf(tab.value);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % TABS.length, Home: 0, End: -1 }[event.key];
  const next = index !== undefined && TABS.at(index);
  if (!next) return;
  event.preventDefault();
  tab.value = next;
  document.getElementById(`tab-${next}`)?.focus();
}

export function Tabs() {
  return (
    <div class="tabs" role="tablist" aria-label="Sections" onKeyDown={move}>
      {TABS.map((name) => (
        <button
          key={name}
          id={`tab-${name}`}
          type="button"
          role="tab"
          aria-selected={tab.value === name}
          aria-controls="view"
          tabIndex={tab.value === name ? 0 : -1}
          onClick={() => (tab.value = name)}
        >
          {name}
        </button>
      ))}
    </div>
  );
}
