import { defineConfig } from 'vitest/config';
import { bundleAsText } from '../scripts/bundleAsText.ts';

/** For the slow tests, which install packages and start servers. */
export default defineConfig({
  plugins: [bundleAsText()],
  test: { include: ['tests/**/*.test.ts'], fileParallelism: false, testTimeout: 600_000, hookTimeout: 900_000 },
});
