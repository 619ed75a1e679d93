// One array's whole story, to play write by write, and its marks for the judge. It keeps checkpoints, not pictures.

import type { Work } from '../../../engine/index.ts';
import type { Marks } from '../../trace/marks.ts';
import type { Recording } from '../record/recording.ts';
import { followerOf } from './candidates.ts';
import { columnAt, MARKED, NOTHING, rowAt, type Follower, type Spot, type View } from './view.ts';

const EVENTS_BETWEEN_CHECKPOINTS = 8192;

/** Where the film stands. A step is a write to the array, and a mark is a step that takes a square. */
interface Position {
  event: number;
  step: number;
  marks: number;
  follower: Follower;
}

/** A square that was given up, and the one that the knight went back to. */
export interface Lift {
  readonly spot: Spot;
  readonly parent: Spot | null;
}

export interface Mark {
  /** Its place among the marks, from 1. */
  readonly number: number;
  readonly step: number;
  /** Its place on the path, from 0. */
  readonly level: number;
  readonly spot: Spot;
}

export interface Still {
  readonly step: number;
  readonly marks: number;
  /** The write that it shows. Null before the first. */
  readonly event: number | null;
  readonly values: ReadonlyMap<Spot, number>;
  readonly path: readonly Spot[];
  /** The latest first. */
  readonly lifts: readonly Lift[];
}

/** How many steps a lift stays in view. */
const AFTERGLOW = 6;

export class Film {
  readonly view: View;
  readonly #recording: Recording;
  readonly #checkpoints: Position[] = [];
  readonly #end: Position;
  /** The step of the first mark. What comes before only sets the board up. */
  firstStep = 0;
  /** The first step with the longest path, and the last at which a square was given up. */
  deepestStep = 0;
  lastBacktrack = 0;
  #deepest = 0;

  constructor(recording: Recording, view: View) {
    [this.#recording, this.view] = [recording, view];
    this.#end = { event: 0, step: 0, marks: 0, follower: followerOf(view) };
  }

  get steps(): number {
    return this.#end.step;
  }

  get placements(): number {
    return this.#end.marks;
  }

  /** The length of the longest path. */
  get deepest(): number {
    return this.#deepest;
  }

  get missedMark(): boolean {
    return this.#end.follower.missedMark;
  }

  /** Takes in what has been recorded since the last time. */
  *extend(): Work<void, void> {
    const end = this.#end;
    for (let due = 0; end.event < this.#recording.eventCount;) {
      if (end.event >= due) {
        // A large board's checkpoints are large, and so are further apart.
        const last = this.#checkpoints.at(-1)?.event ?? -Infinity;
        if (end.event - last >= Math.max(EVENTS_BETWEEN_CHECKPOINTS, 100 * end.follower.values.size))
          this.#checkpoints.push({ ...end, follower: end.follower.copy() });
        due = end.event + EVENTS_BETWEEN_CHECKPOINTS;
        yield;
        continue;
      }
      if (this.#goesBack(end)) this.lastBacktrack = end.step;
      if (end.follower.path.length <= this.#deepest) continue;
      this.firstStep ||= end.step;
      [this.#deepest, this.deepestStep] = [end.follower.path.length, end.step];
    }
  }

  stillAt(step: number): Still {
    const position = this.#before((each) => each.step <= step - AFTERGLOW);
    const { follower } = position;
    const lifts: Lift[] = [];
    let event: number | null = null;
    while (position.step < Math.min(step, this.steps)) {
      const before = step - position.step <= AFTERGLOW ? [...follower.path] : [];
      if (this.#advance(position) === NOTHING) continue;
      event = position.event - 1;
      for (const [level, spot] of before.entries())
        if (follower.path[level] !== spot) lifts.push({ spot, parent: before[level - 1] ?? null });
    }
    const [{ marks }, path] = [position, follower.path];
    const shown = lifts.filter(({ spot }) => !path.includes(spot)).reverse();
    return { step, marks, event, values: follower.values, path, lifts: shown.slice(0, AFTERGLOW) };
  }

  /** Marks count from 1. */
  stepOfMark(mark: number): number {
    const position = this.#before((each) => each.marks < mark);
    while (position.marks < mark && position.event < this.#end.event) this.#advance(position);
    return position.step;
  }

  /** Each mark in turn, from this one. */
  *marksFrom(first: number): Generator<Mark, void, void> {
    const position = this.#before((each) => each.marks < first);
    while (position.marks < this.placements) {
      if (this.#advance(position) !== MARKED || position.marks < first) continue;
      const { path } = position.follower;
      yield {
        number: position.marks,
        step: position.step,
        level: path.length - 1,
        spot: path[path.length - 1],
      };
    }
  }

  /** The first step after this one at which the path gets shorter, if there is one soon. */
  nextBacktrack(step: number): number | null {
    const position = this.#before((each) => each.step <= step);
    const last = Math.min(this.#end.event, position.event + 50 * EVENTS_BETWEEN_CHECKPOINTS);
    while (position.event < last) if (this.#goesBack(position) && position.step > step) return position.step;
    return null;
  }

  /** The line of each is its place among the marks, from 1. */
  *marks(): Work<Marks, void> {
    const position = this.#before(() => false);
    const [numbers, rows, cols, lines] = Array.from({ length: 4 }, () => new Int32Array(this.placements));
    while (position.marks < numbers.length) {
      if (position.event % EVENTS_BETWEEN_CHECKPOINTS === 0) yield;
      if (this.#advance(position) !== MARKED) continue;
      const [at, { path, number }] = [position.marks - 1, position.follower];
      numbers[at] = number;
      rows[at] = rowAt(path[path.length - 1]);
      cols[at] = columnAt(path[path.length - 1]);
      lines[at] = position.marks;
    }
    return { numbers, rows, cols, lines };
  }

  /** A copy of the last checkpoint that passes the test, or else of the beginning. */
  #before(test: (position: Position) => boolean): Position {
    const found = this.#checkpoints.findLast(test);
    return found
      ? { ...found, follower: found.follower.copy() }
      : { event: 0, step: 0, marks: 0, follower: followerOf(this.view) };
  }

  /** Advances, and tells whether a square was given up. */
  #goesBack(position: Position): boolean {
    const { length } = position.follower.path;
    return length + Number(this.#advance(position) === MARKED) > position.follower.path.length;
  }

  #advance(position: Position): number {
    const effect = position.follower.follow(this.#recording, position.event++);
    if (effect !== NOTHING) position.step++;
    if (effect === MARKED) position.marks++;
    return effect;
  }
}
