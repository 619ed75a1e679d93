// A running program's keyboard and screen, with the limits on both.

import { ENTRY } from '../trace/entries.ts';
import type { Job, Limit } from './program.ts';
import type { Recorder } from './record/recorder.ts';
import { PRINTED } from './record/report.ts';

/** In characters. All 304 tours from a corner of 5x5 take 30,000, and a tour of 100x100 takes 60,000. */
const LONGEST_OUTPUT = 2_000_000;

/** A program that reads this often at the end of its input will never give up. */
const MOST_EMPTY_READS = 1000;

/** Thrown through the program, to end its run. */
export class Halt extends Error {
  readonly reason: Limit | 'waiting';

  constructor(reason: Limit | 'waiting') {
    super(`The run was halted: ${reason}`);
    this.reason = reason;
  }
}

/** Each keeps its line end. */
export const linesOf = (input: string): string[] => input.match(/[^\n]*\n|[^\n]+/g) ?? [];

export class Console {
  readonly #recorder: Recorder;
  readonly #isInputOver: boolean;
  /** The last is read first. */
  readonly #lines: string[];
  #printed = 0;
  #emptyReads = 0;
  /** The unfinished line, if it holds an `@`. */
  #entry = '';
  #entrySite: number | undefined;

  constructor({ input, isInputOver }: Job, recorder: Recorder) {
    this.#recorder = recorder;
    this.#isInputOver = isInputOver;
    this.#lines = linesOf(input).reverse();
  }

  print(text: string): void {
    this.#recorder.show(text.slice(0, LONGEST_OUTPUT - this.#printed));
    this.#printed += text.length;
    this.#noteEntries(text);
    if (this.#printed > LONGEST_OUTPUT) throw new Halt('output');
  }

  /** As `system("pause")` does. A line with a number in it was meant for a later question, and is left. */
  pause(): string {
    return /\d/.test(this.#lines.at(-1) ?? '') ? '' : this.readLine();
  }

  /** With its line end, if it has one. Empty at the end of the input. */
  readLine(): string {
    const line = this.#lines.pop();
    if (line === undefined && !this.#isInputOver) throw new Halt('waiting');
    if (line === undefined && ++this.#emptyReads > MOST_EMPTY_READS) throw new Halt('input');
    this.#recorder.show(line ?? '', true);
    return line ?? '';
  }

  /** Lines `@ NUMBER ROW COL` are recorded as the writes to a board of their own. */
  #noteEntries(text: string): void {
    if (!this.#entry && !text.includes('@')) return;
    const lines = (this.#entry + text).split('\n');
    const last = lines.pop() ?? '';
    this.#entry = last.includes('@') ? last.slice(-100) : '';
    for (const [, number, row, column] of lines.join('\n').matchAll(ENTRY)) {
      this.#entrySite ??= this.#recorder.addSite(
        'write',
        this.#recorder.addArray({ name: PRINTED, indices: 2 }),
        0,
      );
      this.#recorder.note(this.#entrySite, Number(row), Number(column), Number(number));
    }
  }
}
