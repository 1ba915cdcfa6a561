import { defineConfig } from 'vitest/config';
import { bundleAsText } from './scripts/bundleAsText.ts';

export default defineConfig({
  plugins: [bundleAsText()],
  test: {
    include: ['src/**/*.test.{ts,tsx}'],
    // Tests share no mutable state, so each grammar is loaded once a process and not once a file.
    isolate: false,
    testTimeout: 120_000,
  },
});
