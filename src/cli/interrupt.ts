import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Tidies up if Ctrl-C or `kill` ends the process while `work` runs. A signal is handled only when the work
 * lets the event loop turn.
 */
export async function tidyOnInterrupt<Result>(
  tidy: () => void,
  work: () => Promise<Result>,
): Promise<Result> {
  const release = (): void => SIGNALS.forEach((signal) => process.off(signal, interrupt));
  const interrupt = (signal: NodeJS.Signals): void => {
    release();
    tidy();
    // After any other tidying. Dying of the signal, where that is possible, also stops a shell's loop.
    process.nextTick(() => {
      if (process.platform === 'win32') process.exit(128 + constants.signals[signal]);
      process.kill(process.pid, signal);
    });
  };
  SIGNALS.forEach((signal) => process.on(signal, interrupt));
  try {
    return await work();
  } finally {
    release();
  }
}
