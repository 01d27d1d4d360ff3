import { crx } from '@crxjs/vite-plugin';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };

export default defineConfig({
  plugins: [crx({ manifest })],
  // XGrammar imports these two only when it runs in Node.
  worker: { format: 'es', rolldownOptions: { checks: { pluginTimings: false }, external: ['module', 'url'] } },
  build: {
    rolldownOptions: { input: { automation: 'sidepanel/automation.html' } },
    target: 'chrome125',
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 8000,
  },
});
