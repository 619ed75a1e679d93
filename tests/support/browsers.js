import { chromium } from '@playwright/test';
import { findProgram } from './tools.js';

export const CHROMIUM = [
  ...(process.env.CHROMIUM_PATH ? [process.env.CHROMIUM_PATH] : []),
  'chromium',
  'chromium-browser',
  'google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  chromium.executablePath(),
];

export const CHROMIUM_REMEDY =
  'Install Chromium (apt install chromium, or npx playwright install chromium), or set CHROMIUM_PATH.';

/** The same engine without the browser's own windows. It opens a page in half the time. */
export const CHROMIUM_FOR_TESTS = process.env.CHROMIUM_PATH
  ? CHROMIUM
  : ['chromium-headless-shell', ...CHROMIUM];

export const chromiumOptions = (programs = CHROMIUM) => ({
  executablePath: findProgram(programs),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
});
