// Divides the squares mentioned in a text into lists. A square carries a list on when it is worded like the
// list's other moves, which is what tells a bad move from a square in a prompt.

import { Cover } from './extent.ts';
import { isJump } from './finding.ts';
import type { Mentions } from './mentions.ts';

/** The mentions from `first` up to `end`. */
export class Chain {
  readonly first: number;
  end: number;
  /** The mentions at which the text says that the search went back. */
  readonly retreats: number[] = [];

  readonly #mentions: Mentions;
  readonly #cover = new Cover();
  readonly #wordings = new Set([0]);
  #links = 0;
  /** Squares named twice running, as "from, to" names them. */
  #echoes = 0;

  constructor(mentions: Mentions, first: number) {
    const { rows, cols, words } = mentions;
    this.#mentions = mentions;
    this.first = first;
    this.#cover.add(rows[first], cols[first]);
    for (this.end = first + 1; this.end < rows.length && this.#carriesOn(this.end); this.end++) {
      const i = this.end;
      this.#cover.add(rows[i], cols[i]);
      this.#wordings.add(words[i]);
      if (this.#follows(i)) this.#links++;
      if (this.#isSame(i - 1, i)) this.#echoes++;
      if (this.#isRetreat(i)) this.retreats.push(i);
    }
  }

  #follows(i: number): boolean {
    const { rows, cols } = this.#mentions;
    return i < rows.length && isJump(rows[i] - rows[i - 1], cols[i] - cols[i - 1]);
  }

  #isSame(a: number, b: number): boolean {
    const { rows, cols } = this.#mentions;
    return rows[a] === rows[b] && cols[a] === cols[b];
  }

  #isNew(i: number): boolean {
    return !this.#cover.has(this.#mentions.rows[i], this.#mentions.cols[i]);
  }

  /** In words, or by a move number that fails to rise. */
  #isRetreat(i: number): boolean {
    const { retreats, steps } = this.#mentions;
    const top = steps[this.first];
    const falls = top >= 0 && top <= 2 && steps[i] > top && steps[i] <= steps[i - 1];
    return retreats[i] === 1 || (falls && steps[i - 1] <= top + i - this.first && !this.#follows(i));
  }

  #carriesOn(i: number): boolean {
    const { loose, words, lineEnds, steps } = this.#mentions;
    const length = i - this.first;
    const isLog = this.retreats.length > 0;
    const isLegal = this.#follows(i);
    const isOnward = isLegal && this.#isNew(i);
    const isStart = this.#isSame(this.first, i);
    const isFamiliar = this.#wordings.has(words[i]) || words[i] === words[i + 1] || words[i] === words[i + 2];
    const isAlike = words[i] === words[i - 1] && lineEnds[i] === lineEnds[i - 1];
    // A log of placements, a line to each, can touch every square before the search is over.
    const wanders = isAlike && lineEnds[i] > 0 && !isStart && this.#links + this.#echoes < length - 1;
    const isFinished =
      !isLog && !wanders && this.#cover.isFull && length - this.#echoes <= this.#cover.area + 1;

    // The move numbers begin again.
    const top = steps[this.first];
    if (!isOnward && top <= 2 && steps[i] >= 0 && steps[i] <= top && steps[i - 1] > top + 1) return false;
    // They have counted down to the start.
    const isDown = top > 2 && steps[i - 1] === top + 1 - length && steps[i] !== steps[i - 1] - 1;
    if (isDown && (steps[i - 1] === 0 || steps[i - 1] === 1)) return false;
    if (this.#isSame(i - 1, i)) {
      // A start that is announced and then listed belongs to the list.
      if (length === 1) return false;
      if (this.#isRetreat(i)) return true;
      return (
        isFamiliar && (!isFinished || (this.#echoes > 1 && (!this.#follows(i + 3) || this.#isNew(i + 1))))
      );
    }
    if (isFinished) {
      // A small board may be the first part of a larger one.
      if (this.#isNew(i)) return isLegal ? isFamiliar : isAlike;
      const beginsAnother = this.#follows(i + 1) && !(lineEnds[i + 1] > 0 && lineEnds[i] === 0);
      return !beginsAnother && (isAlike || (isLegal && isStart));
    }
    // Squares that make no path are some other list, and end with their line.
    if (length >= 3 && 4 * this.#links < length - 1 && lineEnds[i] > 0 && !isAlike) return false;
    if (this.#isRetreat(i)) return true;
    // Almost any two numbers are a square to a loose notation, so other wording must be close by.
    if (loose && !isFamiliar && lineEnds[i] > 1) return false;
    if (isOnward) {
      // The first and last moves often have words of their own, and a log's prefix recurs only now and then.
      const isEnd = length === 1 || this.#cover.holes === 1;
      return isFamiliar || isEnd || this.#follows(i + 1);
    }
    if (isLog || !isFamiliar || lineEnds[i] === 0) return isFamiliar;
    // On a new line, going back to the start or leaving an unusual space begins another attempt.
    const isSetOff = length > 1 && lineEnds[i] > Math.max(1, lineEnds[i - 1], lineEnds[i - 2]);
    return isStart ? isLegal && isAlike : isLegal || !isSetOff;
  }
}
