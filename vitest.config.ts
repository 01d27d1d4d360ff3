import { defineConfig } from 'vitest/config';

// Browsers and models each fill a small machine, so their files take turns.
const heavy = { fileParallelism: false, testTimeout: 180_000, hookTimeout: 600_000 };

export default defineConfig({
  test: {
    projects: [
      { test: { name: 'unit', include: ['test/unit/**/*.test.ts'] } },
      { test: { name: 'models', include: ['test/models/**/*.test.ts'], ...heavy } },
      { test: { name: 'browser', include: ['test/browser/**/*.test.ts'], ...heavy } },
    ],
  },
});
