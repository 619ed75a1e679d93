// Cuts the text into runs of cells: numbers, and the marks that stand in for them. A run ends at a word,
// at the end of a line, and where brackets or a semicolon close a row. All other punctuation just separates.

import { NARROWEST } from './finding.ts';
import { Ints } from './ints.ts';

/** A dot, `None` or a negative number. */
export const FREE = -1;
/** A dash, a star or a blank: a free square or a piece of the frame, as the rest of the board decides. */
export const DASH = -2;
/** A letter or picture in place of the first or last number. */
export const KNIGHT = -3;

/** What words add to a gap. Below it, a gap counts line ends and closing brackets. */
export const WORDS = 8;

export interface Runs {
  readonly cells: Int32Array;
  /** Where each cell is in the text. */
  readonly offsets: Int32Array;
  /** Each run's first cell, and then the number of cells. */
  readonly firsts: Int32Array;
  /** How far each run is from the one before. */
  readonly gaps: Int32Array;
}

export class RunWriter {
  readonly #cells = new Ints();
  readonly #offsets = new Ints();
  readonly #firsts = new Ints();
  readonly #gaps = new Ints();
  #distance = 0;
  #words = 0;
  #open = false;

  add(cell: number, offset: number): void {
    if (!this.#open) {
      this.#firsts.push(this.#cells.length);
      this.#gaps.push(Math.min(this.#distance, WORDS - 1) + this.#words);
      this.#distance = this.#words = 0;
      this.#open = true;
    }
    this.#cells.push(cell);
    this.#offsets.push(offset);
  }

  end(distance: number): void {
    this.#open = false;
    this.#distance += distance;
  }

  word(): void {
    this.#open = false;
    this.#words = WORDS;
  }

  finish(): Runs {
    this.#firsts.push(this.#cells.length);
    const [cells, offsets] = [this.#cells.items, this.#offsets.items];
    return { cells, offsets, firsts: this.#firsts.items, gaps: this.#gaps.items };
  }
}

// Every repetition is bounded, so no input makes the pattern backtrack far.
const TOKEN = new RegExp(
  [
    // A time, a date, a range or a fraction is a word.
    /\d{1,2}:\d\d:\d\d(?:[.,]\d{1,9})?|(?<![-\d])\d{1,4}(?:[-/~]\d{1,4}){1,2}(?![-\d])|\d{1,20}\.0{0,20}[1-9]\d{0,20}/,
    /(-?\d{1,8})(?:\.0{0,20})?(?![\dA-Za-z])/,
    /(?<![^\s|,[('"])(?:\.{1,2}|_{1,4}|-{1,2}|\*{1,2}|[·□○?])(?![^\s|,\])'"])/,
    /[\dA-Za-z\u00c0-\u1fff]{1,64}|[\u3040-\ud7ff]{1,64}|[♞♘:\n;[\](){}]/,
  ]
    .map((part) => part.source)
    .join('|'),
  'g',
);

const standingFor = (cell: number, words: string): [string, number][] =>
  words.split(' ').map((word) => [word, cell]);

const STAND_INS = new Map([
  ...standingFor(FREE, '. .. _ __ ___ ____ · □ ○ ? x X XX × None null nil'),
  ...standingFor(DASH, '- -- * **'),
  ...standingFor(KNIGHT, 'K N S E start end END ♞ ♘ 马 馬 起 终'),
]);

/** In `-1-` and `12-5-8` the dashes are not signs. */
function cellAt(text: string, at: number, digits: string): number {
  if (digits[0] !== '-') return Number(digits);
  const isDash = /[-\d]/.test(text.charAt(at - 1)) || text[at + digits.length] === '-';
  return isDash ? Number(digits.slice(1)) : FREE;
}

export function runsIn(text: string): Runs {
  const runs = new RunWriter();
  let inGroup = 0;
  let closed = false;
  let startsLine = true;
  let rowLetter = 0;

  for (const { 0: token, 1: digits, index } of text.matchAll(TOKEN)) {
    let cell = digits ? cellAt(text, index, digits) : STAND_INS.get(token);
    if (startsLine && token.length === 1 && token >= 'A') {
      // Rows lettered down the side pass through E, K and N.
      if (token.charCodeAt(0) === rowLetter + 1 || token.charCodeAt(0) === rowLetter - 1) cell = undefined;
      rowLetter = token.charCodeAt(0);
    }
    startsLine = token === '\n';

    if (cell !== undefined) {
      runs.add(cell, index);
      inGroup++;
      closed = false;
    } else if (startsLine) {
      runs.end(1);
      inGroup = 0;
    } else if (';])}'.includes(token)) {
      if (closed) runs.end(1);
      else if (inGroup >= NARROWEST) runs.end(0);
      closed ||= inGroup >= NARROWEST;
      inGroup = 0;
    } else if ('[({'.includes(token)) inGroup = 0;
    else if (token !== '第' && token !== '步') runs.word();
  }
  return runs.finish();
}
