import { defineConfig } from 'vitest/config';
import { aroundSlowPaths } from './scripts/aroundSlowPaths.ts';
import { bundleAsText } from './scripts/bundleAsText.ts';

export default defineConfig({
  plugins: [bundleAsText(), aroundSlowPaths()],
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    // Tests share no mutable state, so each grammar is loaded once a process and not once a file.
    isolate: false,
    testTimeout: 120_000,
  },
});
