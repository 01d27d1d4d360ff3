import { MemoryTab } from './memory-tab.tsx';
import { Composer } from './run/composer.tsx';
import { RunTab } from './run/run-tab.tsx';
import { SettingsTab } from './settings/settings-tab.tsx';
import { tab } from './state/tab.ts';
import { StatusBar } from './status-bar.tsx';
import { Tabs } from './tabs.tsx';

const VIEWS = { Run: RunTab, Memory: MemoryTab, Settings: SettingsTab };

export function App() {
  const View = VIEWS[tab.value];
  return (
    <>
      <header>
        <h1 class="unseen">Tiller</h1>
        <Tabs />
      </header>
      <main>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
        <div key={tab.value} id="view" role="tabpanel" aria-labelledby={`tab-${tab.value}`} tabIndex={0}>
          <View />
        </div>
      </main>
      <footer>
        <StatusBar />
        <Composer hidden={tab.value !== 'Run'} />
      </footer>
    </>
  );
}
