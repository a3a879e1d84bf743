import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/browser.mjs';

export default defineConfig({
  testDir: 'tests/browser',
  fullyParallel: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  // A new context costs more than most tests do.
  use: {
    reuseContext: true,
    launchOptions: launchOptions(),
    viewport: { width: 1366, height: 768 },
    locale: 'en-GB',
  },
});
