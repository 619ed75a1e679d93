// A program's search as the picture of a whole search needs it. Programs write to their arrays in many ways, so
// time is told from the marks alone: each is a placement, after a backtrack for every square that it replaces.
// That makes its steps those of our own searches.

import {
  sharpPicture,
  Sketch,
  wholeRunPlan,
  type Picture,
  type PictureRequest,
  type SketchPlan,
  type Span,
  type Work,
} from '../../../engine/index.ts';
import type { Film, Mark, Still } from './film.ts';

const MARKS_BETWEEN_PAUSES = 4096;

const stepOf = ({ number, level }: Mark): number => 2 * number - level - 1;

export class FilmSketch {
  readonly #film: Film;
  readonly #whole: Sketch;
  /** The length of the path at the last step. */
  #finalDepth = 0;

  /** `squares` is the length of a tour. */
  constructor(film: Film, squares: number) {
    this.#film = film;
    this.#whole = new Sketch(wholeRunPlan(2 * MARKS_BETWEEN_PAUSES), {
      step: 0,
      depth: 0,
      levels: Math.max(squares, film.deepest),
    });
  }

  get steps(): number {
    return this.#whole.step;
  }

  get depth(): number {
    return this.#whole.depth;
  }

  get levels(): number {
    return this.#whole.levels;
  }

  /** Reads the whole film, once. A program that wants one tour, and then tidies its board, has not taken it back. */
  *read(wantsMore = false): Work<void, void> {
    const whole = this.#whole;
    for (const mark of this.#film.marksFrom(1)) {
      while (whole.depth > mark.level) whole.lift();
      whole.place(mark.spot);
      if (mark.number % MARKS_BETWEEN_PAUSES === 0) yield;
    }
    const left = this.#film.stillAt(this.#film.steps).path.length;
    this.#finalDepth = whole.depth === whole.levels && !wantsMore ? whole.depth : left;
    while (whole.depth > this.#finalDepth) whole.lift();
  }

  sharpPicture(request: PictureRequest): Work<Picture, unknown> {
    return sharpPicture(this.#whole, request, (steps, plan) => this.#replay(steps, plan));
  }

  /** Where a picture of the film lies among the steps. */
  stepAt({ marks, path }: Still): number {
    return Math.min(2 * marks - path.length, this.steps);
  }

  /** The film's step for the last placement up to this step, or its end for the last step. */
  filmStepAt(step: number): number {
    if (step >= this.steps && this.depth < this.levels) return this.#film.steps;
    let found = 0;
    for (const mark of this.#film.marksFrom(Math.floor(step / 2))) {
      if (stepOf(mark) > step) break;
      found = mark.step;
    }
    return found;
  }

  *#replay({ from, to }: Span, plan: SketchPlan): Work<Sketch, void> {
    const { levels } = this;
    let sketch = new Sketch(plan, { step: 0, depth: 0, levels });
    // Mark n comes before step 2n, so the first is early enough to start from.
    let isAtStart = from >= 2;
    for (const mark of this.#film.marksFrom(Math.floor(from / 2))) {
      if (isAtStart) sketch = new Sketch(plan, { step: stepOf(mark), depth: mark.level + 1, levels });
      else {
        while (sketch.depth > mark.level) sketch.lift();
        sketch.place(mark.spot);
      }
      isAtStart = false;
      if (sketch.step >= to) return sketch;
      if (mark.number % MARKS_BETWEEN_PAUSES === 0) yield;
    }
    while (sketch.depth > this.#finalDepth) sketch.lift();
    return sketch;
  }
}
