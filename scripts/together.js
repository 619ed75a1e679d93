// Runs npm scripts at the same time, printing each one's output whole. `a+b` runs b after a. Fails if any does.

import { exec } from 'node:child_process';

for (const script of process.argv.slice(2)) {
  exec(
    `npm run ${script.replaceAll('+', ' && npm run ')}`,
    { maxBuffer: Infinity },
    (error, output, errors) => {
      process.stdout.write(output + errors);
      if (error) process.exitCode = 1;
    },
  );
}
