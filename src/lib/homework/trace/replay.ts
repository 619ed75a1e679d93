// Follows a program's marks on a board, and notes each place where it parts from a plain backtracking search.

import {
  coordinatesOf,
  mapProgress,
  squareAt,
  tourLengthOf,
  type Coordinates,
  type Move,
  type Square,
  type Work,
} from '../../engine/index.ts';
import { Ints } from '../reader/ints.ts';
import { Habits, type SkipKind } from './habits.ts';
import { illegalSign } from './illegal.ts';
import { LostTours } from './lost-tours.ts';
import { squareOf, type Marks } from './marks.ts';
import { MethodFit, type ShownMethod } from './method-fit.ts';
import { LIFT, type Misstep, type Sign } from './misstep.ts';
import type { Run } from './run.ts';
import { TracedBoard } from './traced-board.ts';

const MARKS_BETWEEN_PAUSES = 2000;

export interface Search {
  readonly start: Square;
  tours: number;
  /** Its placements as far as its first tour, since it may go on for more. */
  placementsToTour: number;
  /** It never went back, and ended at its first dead end with moves untried. */
  gaveUp: boolean;
}

export class Replay {
  readonly position: TracedBoard;
  readonly habits: Habits;
  readonly fit = new MethodFit();
  readonly steps = new Ints();
  /** One for each time that it began from an empty board. */
  readonly searches: Search[] = [];
  /** In the latest search. */
  isDeepestYet = false;
  /** The first untried move, and the first of each kind. */
  readonly firstSkips: Partial<Record<SkipKind | 'any', Misstep>> = {};
  /** The first untried move that is proved to lead to a tour. */
  lostTour: Misstep | null = null;
  /** The first retreat from a tour. */
  wentOn: Misstep | null = null;
  /** The first dead end at which a search gave up. */
  deadEnd: Misstep | null = null;

  readonly #closed: boolean;
  #lostTours: LostTours | null = null;
  #deepest = 0;
  #resumedBefore = 0;

  constructor({ size, closed }: Run) {
    this.#closed = !!closed;
    this.position = new TracedBoard(size);
    this.habits = new Habits(size);
  }

  /** In the latest search. */
  get foundTour(): boolean {
    return !!this.searches.at(-1)?.tours;
  }

  /** The latest search has never gone back, and has no way on. To look a move ahead is to see that one move sooner. */
  get isAtEndOfWalk(): boolean {
    const { position } = this;
    if (this.foundTour || this.habits.resumed > this.#resumedBefore || position.path.length < 2) return false;
    const isLast = position.path.length + 1 === tourLengthOf(position.size);
    return position.untried.every(
      (move) => !isLast && position.exitsOf(position.targetOf(move), false) === 0,
    );
  }

  /** Stops at the first illegal mark, and returns it. Squares count from 1. */
  *follow(marks: Marks): Work<Misstep | null> {
    const { numbers, lines } = marks;
    for (let index = 0; index < numbers.length; index++) {
      const [level, line] = [numbers[index] - numbers[0], lines[index]];
      if (this.#closesTour(marks, index)) continue;
      if (level > 0 && this.#isTour) this.wentOn ??= { ...this.misstep('went-on', line), yours: [LIFT] };
      // Numbers from 2 may lack their start, and then this is only another move.
      if (level === 0 && numbers[0] < 2 && this.isAtEndOfWalk) this.giveUp(line);
      if (level >= 0) yield* mapProgress(this.backTo(level, line), () => index / numbers.length);
      const sign = illegalSign(this.position, marks, index);
      if (sign) return this.misstep(sign, line, squareOf(marks, index));
      this.#place(squareAt(this.position.size, squareOf(marks, index)));
      if (index % MARKS_BETWEEN_PAUSES === 0) yield index / numbers.length;
    }
    return null;
  }

  *backTo(level: number, line: number): Work<void, void> {
    const { position } = this;
    while (position.path.length > level) {
      // With a tour in hand, a program owes no other move.
      const moves = this.foundTour ? [] : position.untried;
      if (moves.length > 0) yield* this.#skip(moves, line);
      this.fit.note(position, []);
      position.lift();
      this.steps.push(LIFT);
      this.#lostTours?.shorten(position.path.length);
    }
  }

  /** One of several tries owes no other move. */
  giveUp(line: number): void {
    const { position } = this;
    const stop = this.misstep('dead-end', line);
    for (const lifts: Square[] = []; position.path.length > 0; lifts.push(LIFT)) {
      const target = this.#likeliest(position.untried);
      if (target !== null) {
        this.searches[this.searches.length - 1].gaveUp = true;
        const [back, to] = [position.knight, target].map((square) => coordinatesOf(position.size, square));
        this.deadEnd ??= { ...stop, back, to, correct: [...lifts, target] };
      }
      this.fit.note(position, position.untried);
      position.lift();
      this.steps.push(LIFT);
    }
  }

  /** At the present step, with what a correct search would do next. */
  misstep(sign: Sign, line: number, to: Coordinates | null = null): Misstep {
    const { size, path, knight } = this.position;
    const from = path.length > 0 ? coordinatesOf(size, knight) : null;
    const correct = !from || this.#isTour ? [] : [this.#likeliest(this.position.untried) ?? LIFT];
    return { sign, line, step: this.steps.length, from, to, depth: path.length, yours: [], correct };
  }

  /** The moves that still wait come after those made, unless the program passes over some. */
  method(): ShownMethod {
    const open = new TracedBoard(this.position.size);
    for (const [level, square] of this.position.path.entries()) {
      open.place(square);
      open.tried[level] = [...this.position.tried[level]];
      this.fit.note(open, this.habits.hasLeftHalfDone ? [] : open.untried);
    }
    return this.fit.shown;
  }

  get #isTour(): boolean {
    const { position } = this;
    return position.isFull && (!this.#closed || position.moveTo(position.path[0]) > 0);
  }

  /** A program may mark the move from the last square back to the start. */
  #closesTour(marks: Marks, index: number): boolean {
    const { position } = this;
    const { numbers } = marks;
    if (!position.isFull || numbers[index] - numbers[0] !== position.path.length) return false;
    const isStart = squareAt(position.size, squareOf(marks, index)) === position.path[0];
    return isStart && position.moveTo(position.path[0]) > 0 && numbers[index + 1] !== numbers[index] + 1;
  }

  #place(square: Square): void {
    const { position } = this;
    if (position.path.length === 0) {
      this.#lostTours = new LostTours(position.size, square, this.#closed);
      [this.#deepest, this.#resumedBefore] = [0, this.habits.resumed];
      this.searches.push({ start: square, tours: 0, placementsToTour: 0, gaveUp: false });
    }
    this.habits.notePlacement(position, square);
    position.place(square);
    this.steps.push(square);
    const search = this.searches[this.searches.length - 1];
    if (search.tours === 0) search.placementsToTour++;
    if (this.#isTour) search.tours++;
    this.isDeepestYet = position.path.length > this.#deepest;
    this.#deepest = Math.max(this.#deepest, position.path.length);
  }

  #likeliest(moves: readonly Move[]): Square | null {
    const move = this.fit.nextMove(this.position, moves);
    return move === undefined ? null : this.position.targetOf(move);
  }

  *#skip(moves: readonly Move[], line: number): Work<void, void> {
    const { position } = this;
    const skipOf = (target: Square | null): Misstep | undefined => {
      if (target === null) return undefined;
      const skip = this.misstep('left-early', line, coordinatesOf(position.size, target));
      return { ...skip, yours: [LIFT], correct: [target] };
    };
    const kinds = moves.map((move) => this.habits.noteSkip(position, move));
    this.firstSkips.any ??= skipOf(this.#likeliest(moves));
    for (const kind of kinds.flat())
      this.firstSkips[kind] ??= skipOf(this.#likeliest(moves.filter((_, i) => kinds[i].includes(kind))));
    if (this.lostTour || !this.#lostTours?.mayLieBeyond(position.path)) return;
    const targets = moves.map((move) => position.targetOf(move));
    this.lostTour = skipOf(yield* this.#lostTours.among(position.path, targets)) ?? null;
  }
}
