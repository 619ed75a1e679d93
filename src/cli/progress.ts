// One line on standard error that says how a long run is going. It appears only on a terminal.

import { setImmediate } from 'node:timers/promises';
import { tidyOnInterrupt } from './interrupt.ts';
import { isScreen, type Terminal } from './terminal.ts';
import { cliText } from './words.ts';

const FIRST_AFTER_MS = 300;
const EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

export class Progress {
  #due = performance.now() + FIRST_AFTER_MS;
  #isShown = false;

  /** Call this between slices of work: it is also when Ctrl-C is heard. */
  async report(describe: () => string): Promise<void> {
    if (performance.now() < this.#due) return;
    this.#due = performance.now() + EVERY_MS;
    if (isScreen(process.stderr)) {
      process.stderr.write(CLEAR_LINE + describe());
      this.#isShown = true;
    }
    await setImmediate();
  }

  /** Call this before printing, as both streams may share a screen. */
  clear(): void {
    if (this.#isShown) process.stderr.write(CLEAR_LINE);
    this.#isShown = false;
  }
}

export async function withProgress<Result>(
  terminal: Terminal,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const progress = new Progress();
  const tidy = (): void => {
    progress.clear();
    terminal.tell(cliText[terminal.language].cancelled);
  };
  try {
    return await tidyOnInterrupt(tidy, () => work(progress));
  } finally {
    progress.clear();
  }
}
