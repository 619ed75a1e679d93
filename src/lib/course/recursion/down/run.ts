// Runs a `down`, and keeps its state after each line.

import type { Statement } from './program.ts';

export type DownEvent = 'enter' | 'goOn' | 'stop' | 'print' | 'call' | 'resume' | 'end' | 'endless';

export interface DownState {
  readonly event: DownEvent;
  /** The heading is line 0. Past the last statement, the function ends. */
  readonly line: number;
  /** Each call's `n`, from the first to the one that is running. */
  readonly frames: readonly number[];
  /** At `resume`, the `n` of the frame that has just left the stack. */
  readonly popped: number | null;
  readonly output: readonly string[];
}

export interface DownRun {
  readonly body: readonly Statement[];
  readonly states: readonly DownState[];
  /** All that it prints, or null if it never ends. */
  readonly output: string | null;
}

/** No `down` of ours that ends goes this deep. */
const MOST_FRAMES = 7;

const passes = (n: number, { test, value }: Extract<Statement, { kind: 'stop' }>): boolean =>
  ({ '==': n === value, '>': n > value, '<': n < value })[test];

export function runDown(body: readonly Statement[], first: number): DownRun {
  const states: DownState[] = [];
  let output: readonly string[] = [];

  /** Returns whether the call ends. */
  function down(n: number, callers: readonly number[]): boolean {
    const frames = [...callers, n];
    const record = (event: DownEvent, line: number, popped: number | null = null): void =>
      void states.push({ event, line, frames, popped, output });

    record(frames.length < MOST_FRAMES ? 'enter' : 'endless', 0);
    if (frames.length === MOST_FRAMES) return false;
    for (const [i, statement] of body.entries()) {
      if (statement.kind === 'stop') {
        record(passes(n, statement) ? 'stop' : 'goOn', i + 1);
        if (passes(n, statement)) return true;
      } else if (statement.kind === 'print') {
        output = [...output, `${statement.word}${n}`];
        record('print', i + 1);
      } else {
        record('call', i + 1);
        if (!down(n + statement.change, frames)) return false;
        record('resume', i + 1, n + statement.change);
      }
    }
    record('end', body.length + 1);
    return true;
  }

  const ends = down(first, []);
  return { body, states, output: ends ? output.join(' ') : null };
}
