// Notes what a running program does. The hooks in a C or Python program call it, millions of times a second.

import type { Message } from '../program.ts';
import {
  CALL_LENGTH,
  EVENT_LENGTH,
  FUNCTION_BITS,
  MOST_ARGUMENTS,
  NO_ARRAY,
  NO_CALL,
  type ArrayInfo,
  type ConsoleText,
  type EventKind,
  type FunctionInfo,
  type Report,
  type Site,
  type Warning,
} from './report.ts';

/** In integers, for events and calls together. With what is derived from it, a record stays under 128 MB. */
const LONGEST_RECORD = 27_000_000;
const LONGEST_REPORT = 1 << 17;

/** After this many events, returns are no longer noted, and nor are arrays that would only crowd out the board. */
const EARLY_EVENTS = 200_000;

/** An array this short is no board, but may be an s[] that is written at every step. */
const SCRATCH_LENGTH = 8;

const MOST_WARNINGS = 20;
const MOST_ARRAYS = 200;
export const LARGEST_INDEX = 0x7fff;

/** A frame has the layout of a call, but holds its own number in place of its caller's. */
const UNRECORDED = -2;

export class Recorder {
  /** The line that is running. Only reports read it, so it needs to be right only before `flush`. */
  line = 0;
  /** How many calls are open. */
  depth = 0;
  isFull: boolean;

  readonly #send: (report: Report) => void;
  readonly #arrays: ArrayInfo[] = [];
  readonly #sites: Site[] = [];
  readonly #functions: FunctionInfo[] = [];
  readonly #returns = new Map<number, number>();
  readonly #warned: Message[] = [];
  /** By site: how many events it has had, and whether it is still noted. */
  readonly #counts: number[] = [];
  readonly #isNoted: boolean[] = [];
  #dropped: readonly number[] = [];
  #sent = { arrays: 0, sites: 0, functions: 0 };
  #console: ConsoleText[] = [];
  #warnings: Warning[] = [];

  readonly #events = new Int32Array(LONGEST_REPORT);
  readonly #calls = new Int32Array(LONGEST_REPORT);
  #eventsEnd = 0;
  #callsEnd = 0;
  #eventCount = 0;
  #callCount = 0;
  #frames = new Int32Array(1024 * CALL_LENGTH);

  /** A record that begins full notes only the console and the warnings. */
  constructor(send: (report: Report) => void, isFull = false) {
    this.#send = send;
    this.isFull = isFull;
  }

  /** Returns the array's number, or `NO_ARRAY` if there are too many to watch. */
  addArray(array: ArrayInfo): number {
    return this.#arrays.length < MOST_ARRAYS ? this.#arrays.push(array) - 1 : NO_ARRAY;
  }

  addSite(kind: EventKind, array: number, line: number): number {
    this.#counts.push(0);
    this.#isNoted.push(kind === 'return' || (array !== NO_ARRAY && !this.#dropped.includes(array)));
    return this.#sites.push({ kind, array, line }) - 1;
  }

  addFunction(info: FunctionInfo): number {
    return this.#functions.push(info) - 1;
  }

  /** Whether its events are still noted. */
  wants(site: number): boolean {
    return !this.isFull && this.#isNoted[site];
  }

  /** `column` is 0 if the array has one index. */
  note(site: number, row: number, column: number, value: number): void {
    if (!this.wants(site) || Math.abs(row) > LARGEST_INDEX || Math.abs(column) > LARGEST_INDEX) return;
    const call = this.#recordCalls();
    const events = this.#events;
    const at = this.#eventsEnd;
    events[at] = site;
    events[at + 1] = (row << 16) | (column & 0xffff);
    events[at + 2] = value;
    events[at + 3] = call;
    this.#eventsEnd += EVENT_LENGTH;
    this.#counts[site]++;
    if (++this.#eventCount === EARLY_EVENTS) this.#dropLesserArrays();
    if (this.#eventsEnd === LONGEST_REPORT) this.flush();
  }

  /** `line` is the caller's. */
  enter(fn: number, line: number, a: number, b: number, c: number, d: number): void {
    const at = this.depth++ * CALL_LENGTH;
    if (at === this.#frames.length) {
      const larger = new Int32Array(2 * at);
      larger.set(this.#frames);
      this.#frames = larger;
    }
    const frames = this.#frames;
    frames[at] = UNRECORDED;
    frames[at + 1] = (line << FUNCTION_BITS) | (fn & ((1 << FUNCTION_BITS) - 1));
    frames[at + 2] = a;
    frames[at + 3] = b;
    frames[at + 4] = c;
    frames[at + 1 + MOST_ARGUMENTS] = d;
  }

  /** `line` is where the call returns. */
  leave(line: number): void {
    if (this.#eventCount < EARLY_EVENTS && this.#frames[(this.depth - 1) * CALL_LENGTH] !== UNRECORDED) {
      if (!this.#returns.has(line)) this.#returns.set(line, this.addSite('return', NO_ARRAY, line));
      this.note(this.#returns.get(line) ?? 0, 0, 0, 0);
    }
    this.depth--;
  }

  show(text: string, isInput = false): void {
    const last = this.#console.at(-1);
    if (last?.isInput === isInput)
      this.#console[this.#console.length - 1] = { text: last.text + text, isInput };
    else if (text) this.#console.push({ text, isInput });
  }

  hasWarned(kind: string, line: number | null): boolean {
    return this.#warned.some((other) => other.line === line && other.kind === kind);
  }

  /** Only the first of each kind at each line is kept. */
  warn(message: Message): void {
    if (this.hasWarned(message.kind, message.line) || this.#warned.length >= MOST_WARNINGS) return;
    this.#warned.push(message);
    this.#warnings.push({ ...message, event: this.#eventCount });
  }

  /** Sends what is new. Call it a few times a second, and when the run ends. */
  flush(): void {
    const sent = this.#sent;
    this.isFull ||= this.#eventCount * EVENT_LENGTH + this.#callCount * CALL_LENGTH >= LONGEST_RECORD;
    const report: Report = {
      console: this.#console,
      warnings: this.#warnings,
      arrays: this.#arrays.slice(sent.arrays),
      sites: this.#sites.slice(sent.sites),
      functions: this.#functions.slice(sent.functions),
      events: this.#events.slice(0, this.#eventsEnd),
      calls: this.#calls.slice(0, this.#callsEnd),
      isFull: this.isFull,
      dropped: this.#dropped,
      line: this.line,
    };
    this.#sent = {
      arrays: this.#arrays.length,
      sites: this.#sites.length,
      functions: this.#functions.length,
    };
    [this.#console, this.#warnings, this.#eventsEnd, this.#callsEnd] = [[], [], 0, 0];
    this.#send(report);
  }

  /** Where a grid is busy, a stack of structs only repeats what it shows. */
  #dropLesserArrays(): void {
    const isGrid = (array?: ArrayInfo): boolean => array?.indices === 2 && !array.fields;
    const ofGrids = this.#counts.filter((_, site) => isGrid(this.#arrays[this.#sites[site].array]));
    const hasGrid = ofGrids.reduce((sum, count) => sum + count, 0) > EARLY_EVENTS / 50;
    const isLesser = (array: ArrayInfo): boolean =>
      !isGrid(array) && (array.lengths?.[0] === SCRATCH_LENGTH || (hasGrid && !!array.fields));
    this.#dropped = this.#arrays.flatMap((array, number) => (isLesser(array) ? [number] : []));
    for (const [site, { array }] of this.#sites.entries())
      this.#isNoted[site] &&= !this.#dropped.includes(array);
  }

  /** Most calls write nothing, so a call is recorded only when an event needs it. Returns the innermost. */
  #recordCalls(): number {
    const frames = this.#frames;
    let depth = this.depth;
    while (depth > 0 && frames[(depth - 1) * CALL_LENGTH] === UNRECORDED) depth--;
    let call = depth > 0 ? frames[(depth - 1) * CALL_LENGTH] : NO_CALL;
    for (; depth < this.depth; depth++) {
      if (this.#callsEnd + CALL_LENGTH > LONGEST_REPORT) this.flush();
      const at = depth * CALL_LENGTH;
      this.#calls[this.#callsEnd] = call;
      for (let i = 1; i < CALL_LENGTH; i++) this.#calls[this.#callsEnd + i] = frames[at + i];
      this.#callsEnd += CALL_LENGTH;
      call = frames[at] = this.#callCount++;
    }
    return call;
  }
}
