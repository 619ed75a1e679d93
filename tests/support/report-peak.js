// Loaded into a child, it prints the child's peak memory in kB as it ends.

import { existsSync, readFileSync } from 'node:fs';

const STATUS = '/proc/self/status';

// On Linux, maxRSS is at least the size of the parent that started it.
process.on('exit', () =>
  console.error(
    existsSync(STATUS)
      ? /VmHWM:\s*(\d+)/.exec(readFileSync(STATUS, 'utf8'))[1]
      : process.resourceUsage().maxRSS,
  ),
);
