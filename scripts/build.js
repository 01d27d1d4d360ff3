import { build } from 'vite';

const logLevel = 'warn';

await build({ logLevel });

// Built apart from the extension's pages, because crxjs would make it web-accessible and so let sites detect Tiller.
await build({
  logLevel,
  configFile: false,
  publicDir: false,
  build: {
    emptyOutDir: false,
    lib: { entry: 'content/index.ts', name: 'tillerContent', formats: ['iife'], fileName: () => 'content.js' },
  },
});

await build({
  logLevel,
  configFile: false,
  publicDir: false,
  build: { ssr: true, outDir: 'lib', rolldownOptions: { input: { tiller: 'src/cli/main.ts' } } },
});
