import { defineConfig } from '@playwright/test';
import { CHROMIUM_FOR_TESTS, chromiumOptions } from './tests/support/browsers.js';

export default defineConfig({
  testDir: 'tests/browser',
  globalSetup: './tests/support/site-server.js',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'dot',
  // No test is timed; these only end a hang on a slow machine.
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.SITE_URL,
    // Otherwise every test would store the whole site; offline.spec.ts allows it.
    serviceWorkers: 'block',
    viewport: { width: 1366, height: 768 },
    launchOptions: chromiumOptions(CHROMIUM_FOR_TESTS),
  },
});
