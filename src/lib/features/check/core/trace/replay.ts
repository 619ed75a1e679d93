// Follows a trace on a board, and judges it by what every correct backtracking search must do:
//
// 1. Take only knight's moves, to free squares of the board, and each move once from each position.
// 2. Leave no move untried if a tour lies beyond it.
// 3. Stop with a full board, or with no tour to be found.

import {
  tourLengthOf,
  contains,
  coordinatesOf,
  squareAt,
  type Coordinates,
  type Shape,
  type Square,
} from '../../../../engine/board/board.ts';
import { mapProgress, type Work } from '../../../../engine/work.ts';
import { existenceOf } from '../existence.ts';
import { Ints } from '../reader/ints.ts';
import type { Entries } from './entries.ts';
import { LIFT, type Misstep, type Sign } from './misstep.ts';
import { illegalSign } from './illegal.ts';
import { MethodFit, type ShownMethod } from './method-fit.ts';
import { TracedBoard } from './traced-board.ts';
import { Habits, LostTours } from './skips.ts';

export interface Terms extends Shape {
  readonly closed: boolean;
  /** The program finished by itself. */
  readonly ended: boolean;
  /** It said that there is no tour. */
  readonly saysNone: boolean;
}

export interface Replayed {
  /** Proved. */
  readonly fault: Misstep | null;
  /** Right in a program that prunes or that wants more tours, and a fault in any other. */
  readonly doubt: Misstep | null;
  readonly steps: Int32Array;
  /** As the last legal entry left it. */
  readonly path: readonly Square[];
  readonly foundTour: boolean;
  /** Whether it left a move untried before its last entry. */
  readonly skipsOnTheWay: boolean;
  readonly method: ShownMethod;
  /** How closely a named strategy fits, to compare two readings by. */
  readonly fit: number;
}

const ENTRIES_BETWEEN_PAUSES = 2000;
/** A program that has gone back and on this often knows how to backtrack. */
const MANY = 8;

/** Squares count from 1. */
export const replay = (entries: Entries, terms: Terms): Work<Replayed> => new Replay(entries, terms).run();

class Replay {
  readonly #entries: Entries;
  readonly #terms: Terms;
  readonly #position: TracedBoard;
  readonly #habits: Habits;
  readonly #fit = new MethodFit();
  readonly #steps = new Ints();
  #lostTours: LostTours | null = null;
  #runs = 0;
  #foundTour = false;
  #deepest = 0;
  #isDeepestYet = false;
  #firstSkip: Misstep | null = null;
  #lostTour: Misstep | null = null;
  #wentOn: Misstep | null = null;

  constructor(entries: Entries, terms: Terms) {
    this.#entries = entries;
    this.#terms = terms;
    this.#position = new TracedBoard(terms);
    this.#habits = new Habits(terms);
  }

  *run(): Work<Replayed> {
    const { numbers, rows, cols, lines } = this.#entries;
    const position = this.#position;
    for (let index = 0; index < numbers.length; index++) {
      const [level, line] = [numbers[index] - numbers[0], lines[index]];
      if (level > 0 && this.#isTour) this.#wentOn ??= this.#finding('went-on', line, null, [LIFT], []);
      if (level >= 0) yield* mapProgress(this.#backTo(level, line), () => index / numbers.length);
      const to: Coordinates = [rows[index], cols[index]];
      const sign = illegalSign(position, this.#entries, index);
      if (sign) return this.#stopAt(sign, line, to);
      this.#place(squareAt(position.size, to));
      if (index % ENTRIES_BETWEEN_PAUSES === 0) yield index / numbers.length;
    }
    return yield* mapProgress(this.#finish(lines[lines.length - 1]), () => 1);
  }

  get #isTour(): boolean {
    const position = this.#position;
    return position.isFull && (!this.#terms.closed || position.moveTo(position.path[0]) > 0);
  }

  #place(square: Square): void {
    const position = this.#position;
    if (position.path.length === 0) {
      this.#lostTours = new LostTours(position.size, square, this.#terms.closed);
      [this.#foundTour, this.#deepest] = [false, 0];
      this.#runs++;
    }
    this.#habits.notePlacement(position, square);
    position.place(square);
    this.#steps.push(square);
    this.#foundTour ||= this.#isTour;
    this.#isDeepestYet = position.path.length > this.#deepest;
    this.#deepest = Math.max(this.#deepest, position.path.length);
  }

  *#backTo(level: number, line: number): Work<void, void> {
    const position = this.#position;
    while (position.path.length > level) {
      // With a tour in hand, a program owes no other move.
      const moves = this.#foundTour ? [] : position.untried;
      if (moves.length > 0) {
        const targets = moves.map((move) => position.targetOf(move));
        this.#habits.noteSkips(position, moves);
        this.#firstSkip ??= this.#skip(line, position.targetOf(this.#fit.nextMove(position) ?? moves[0]));
        if (!this.#lostTour && this.#lostTours?.mayLieBeyond(position.path)) {
          const target = yield* this.#lostTours.among(position.path, targets);
          if (target !== null) this.#lostTour = this.#skip(line, target);
        }
      }
      this.#fit.note(position, []);
      position.lift();
      this.#steps.push(LIFT);
      this.#lostTours?.shorten(position.path.length);
    }
  }

  #finding(sign: Sign, line: number, to: Coordinates | null, yours: Square[], correct: Square[]): Misstep {
    const { size, path, knight } = this.#position;
    const from = path.length > 0 ? coordinatesOf(size, knight) : null;
    return { sign, line, step: this.#steps.length, from, to, depth: path.length, yours, correct };
  }

  #skip(line: number, target: Square): Misstep {
    return this.#finding('left-early', line, coordinatesOf(this.#terms, target), [LIFT], [target]);
  }

  /** A correct search's next step from here. */
  get #next(): Square[] {
    const position = this.#position;
    if (position.path.length === 0 || this.#isTour) return [];
    const move = this.#fit.nextMove(position);
    return [move === undefined ? LIFT : position.targetOf(move)];
  }

  /** Once one skip is proved wrong, a fault that explains them all shows at the first. */
  #explained(pattern = this.#habits.pattern): Misstep | null {
    return pattern && this.#firstSkip && { ...this.#firstSkip, sign: pattern };
  }

  #stopAt(sign: Sign, line: number, to: Coordinates): Replayed {
    const isMisnumbered = sign === 'number' || sign === 'count-rises';
    const illegal = this.#finding(sign, line, to, [], this.#next);
    const isSoonerShown = this.#lostTour && !isMisnumbered && contains(this.#terms, to);
    return this.#result((isSoonerShown && this.#explained()) || illegal, null);
  }

  *#finish(line: number): Work<Replayed, void> {
    const { ended, saysNone } = this.#terms;
    const [position, habits] = [this.#position, this.#habits];
    const onTheWay = { path: [...position.path], skipsOnTheWay: habits.skips > 0 };
    if (ended && !this.#foundTour) {
      const method = this.#methodFrom(onTheWay.path);
      const fit = this.#fit.closeness;
      return { ...(yield* this.#withoutTour(line)), ...onTheWay, method, fit };
    }
    if (this.#lostTour) return this.#result(this.#explained() ?? this.#unexplained(this.#lostTour), null);
    if (this.#wentOn && saysNone && this.#runs === 1) return this.#result(this.#wentOn, null);
    const isPruning = this.#foundTour || habits.resumed >= MANY;
    return this.#result(null, this.#wentOn ?? this.#explained() ?? (isPruning ? null : this.#firstSkip));
  }

  #unexplained(skip: Misstep): Misstep {
    return this.#habits.seldomClears ? { ...skip, sign: 'not-cleared' } : skip;
  }

  /** The program has ended with squares free, so it has given up every move that it had left. */
  *#withoutTour(line: number): Work<Replayed, void> {
    const [position, habits] = [this.#position, this.#habits];
    const [path, skips, pattern, lostBefore] = [
      [...position.path],
      habits.skips,
      habits.pattern,
      this.#lostTour,
    ];
    const stop = this.#finding('stopped-short', line, null, [], this.#next);
    const isOneShort = this.#isDeepestYet && path.length === tourLengthOf(this.#terms) - 1;
    const isStuck = position.untried.length === 0;
    yield* this.#backTo(0, line);
    const first = this.#firstSkip;
    if (!first) return this.#result(null, null);

    // A search that ends just as it reaches a new depth has taken that depth for the goal.
    const wasThorough = skips === 0 && this.#isDeepestYet;
    const isGoal = isOneShort
      ? !isStuck || (habits.resumed > 0 && !lostBefore)
      : wasThorough && habits.resumed >= 3;
    // The one square left may also be one that was never cleared. Such a program says that it has failed.
    const isSurelyGoal = isGoal && skips === 0 && (habits.reenters || !this.#terms.saysNone);
    const lifts = new Array<Square>(Math.max(stop.depth - first.depth, 0)).fill(LIFT);
    const atDeadEnd: Misstep = {
      ...stop,
      sign: 'dead-end',
      back: first.from,
      to: first.to,
      correct: [...lifts, ...first.correct],
    };
    const givenUp =
      habits.resumed > 0 ? this.#unexplained(this.#lostTour ?? first) : isStuck ? atDeadEnd : first;
    const explained = isSurelyGoal
      ? null
      : this.#explained(habits.pattern ?? (habits.resumed >= MANY ? pattern : null));
    const finding = explained ?? (isGoal ? stop : givenUp);

    const { exists } = yield* existenceOf({ ...this.#terms, start: coordinatesOf(this.#terms, path[0]) });
    if (exists || this.#lostTour || (isOneShort && wasThorough && habits.resumed >= MANY))
      return this.#result(finding, null);
    const isPruning = exists === false && finding.sign === 'left-early' && habits.resumed >= MANY;
    return this.#result(null, isPruning ? null : finding);
  }

  /** The moves that still wait come after those made, unless the program passes over some. */
  #methodFrom(path: readonly Square[]): ShownMethod {
    const open = new TracedBoard(this.#terms);
    for (const [level, square] of path.entries()) {
      open.place(square);
      open.tried[level] = [...this.#position.tried[level]];
      this.#fit.note(open, this.#habits.hasLeftHalfDone ? [] : open.untried);
    }
    return this.#fit.shown;
  }

  #result(fault: Misstep | null, doubt: Misstep | null): Replayed {
    const { path } = this.#position;
    const method = this.#methodFrom(path);
    const [steps, foundTour, skipsOnTheWay] = [this.#steps.items, this.#foundTour, this.#habits.skips > 0];
    return {
      fault,
      doubt,
      steps,
      path: [...path],
      foundTour,
      skipsOnTheWay,
      method,
      fit: this.#fit.closeness,
    };
  }
}
