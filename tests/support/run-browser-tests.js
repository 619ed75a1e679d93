import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { CHROMIUM_FOR_TESTS, CHROMIUM_REMEDY } from './browsers.js';
import { requireProgram } from './tools.js';

if (requireProgram(CHROMIUM_FOR_TESTS, { skipped: 'every browser test', remedy: CHROMIUM_REMEDY })) {
  const playwright = fileURLToPath(import.meta.resolve('@playwright/test/cli'));
  const { status } = spawnSync(process.execPath, [playwright, 'test', ...process.argv.slice(2)], {
    stdio: 'inherit',
  });
  process.exitCode = status ?? 1;
}
