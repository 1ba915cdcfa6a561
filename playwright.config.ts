import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/findBrowser.ts';

const PORT = Number(process.env.E2E_PORT ?? 4183);
// Every test runs under a sub-path, which is the harder case for a static host.
const SUB_PATH = '/tools/upriver/';
const baseURL = `http://127.0.0.1:${PORT}${SUB_PATH}`;

export default defineConfig({
  testDir: 'e2e',
  timeout: 240_000,
  expect: { timeout: 60_000 },
  workers: 1,
  reporter: 'list',
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    locale: 'en-US',
    actionTimeout: 60_000,
    // Only the offline test wants every file of the build fetched in advance.
    serviceWorkers: 'block',
    launchOptions: { executablePath: findBrowser() },
  },
  webServer: {
    command: `npx vite preview --host 127.0.0.1 --port ${PORT} --strictPort --base ${SUB_PATH}`,
    url: baseURL,
    timeout: 120_000,
  },
});
