// The one search: the textbook recursion with its call stack made explicit, so that it can stop
// after any step. Level 0 of the stack is the start square.

import { squareAt, tourLengthOf } from '../board/board.ts';
import type { Move } from '../board/moves.ts';
import type { Sketch } from '../sketch/sketch.ts';
import type { History } from './history.ts';
import { countExits, exitsOf, JUMP, PaddedBoard, type Cell } from './padded-board.ts';
import { Pruning, type Doom } from './pruning.ts';
import { firstOf, queuesByExits, restOf } from './queue.ts';
import { Ranking } from './ranking.ts';
import type { Counters, Outcome, Rules, Settings, Stop } from './rules.ts';
import { canSprint, sprint } from './sprint.ts';
import { traitsOf } from './strategies.ts';

/** Why the square just taken has no moves to try, when that is not for lack of free targets. */
export type Halt = Doom | 'tour' | 'unclosed';

/** The machine's state, apart from its arrays. */
export class Registers {
  /** Knights on the board. */
  depth = 0;
  placements = 0;
  tours = 0;
  /** Whether the last step was a placement. */
  placed = false;
  halt: Halt | null = null;
  /** Checks, charged in full as each square is entered; `Machine.counters` takes off those not yet made. */
  charged = 0;
  lastCharge = 0;
}

export class Machine {
  readonly rules: Rules;
  stop: Stop;
  readonly board: PaddedBoard;
  readonly tourLength: number;
  readonly queuesByExits: Int32Array;

  readonly state = new Registers();
  /** The cell at each level. After a backtrack, the lifted cell is still just above the top. */
  readonly path: Int32Array;
  /** The moves left to try at each level. */
  readonly queues: Int32Array;
  history: History | null = null;
  /** It is told of each step, and given cells. */
  sketch: Sketch | null = null;

  readonly #start: Cell;
  readonly #ranking: Ranking | null;
  readonly #pruning: Pruning | null;
  readonly #backtracks: boolean;
  readonly #checksDegrees: boolean;

  constructor(settings: Settings) {
    this.rules = settings;
    this.stop = { limit: settings.limit, tour: settings.tour };
    this.board = new PaddedBoard(settings);
    this.tourLength = tourLengthOf(settings);
    this.queuesByExits = queuesByExits(settings.order);
    this.path = new Int32Array(this.tourLength);
    this.queues = new Int32Array(this.tourLength);
    this.#start = this.board.cellOf(squareAt(settings, settings.start));
    const traits = traitsOf(settings);
    this.#ranking = traits.sort ? new Ranking(this.board, settings) : null;
    this.#pruning = settings.prune ? new Pruning(this.board) : null;
    this.#backtracks = traits.backtracks;
    this.#checksDegrees = traits.checks === 'each-degree';
  }

  /** Placements and backtracks so far. */
  get step(): number {
    return 2 * this.state.placements - this.state.depth;
  }

  get outcome(): Outcome | null {
    const { state, stop } = this;
    if (!state.placed) return state.depth === 0 && state.placements > 0 ? 'exhausted' : null;
    if (state.tours >= stop.tour) return 'tour';
    if (state.placements >= stop.limit) return 'limit';
    return !this.#backtracks && this.queues[state.depth - 1] === 0 ? 'stuck' : null;
  }

  get counters(): Counters {
    const { placements, depth, charged } = this.state;
    return { placements, backtracks: placements - depth, checks: charged - this.#checksNotMade() };
  }

  /** The path, as squares. */
  get squares(): Uint16Array {
    return Uint16Array.from(this.path.subarray(0, this.state.depth), (cell) => this.board.squareOf(cell));
  }

  /** The move that led from this level to the next. */
  moveFrom(level: number): Move {
    return JUMP.indexOf(this.path[level + 1] - this.path[level]);
  }

  /** Takes this many steps, or fewer if the search ends. */
  advance(steps: number): void {
    const { state } = this;
    const goal = this.step + steps;
    const sprints = canSprint(this.rules);
    while (this.step < goal && this.outcome === null) {
      if (sprints && state.depth > 0) {
        // A placement is at most two steps, with its backtrack. So the sprint stops before the goal, and the last
        // step is taken below, where all of the state is kept.
        sprint(this, Math.min(goal / 2, this.stop.limit) - state.placements - 1);
      }
      if (state.depth === 0) this.#place(this.#start);
      else if (this.queues[state.depth - 1] === 0) this.#lift();
      else this.#tryNextMove();
    }
  }

  finish(): Outcome {
    while (this.outcome === null) this.advance(Infinity);
    return this.outcome;
  }

  #tryNextMove(): void {
    const level = this.state.depth - 1;
    const move = firstOf(this.queues[level]);
    this.queues[level] = restOf(this.queues[level]);
    this.history?.place(level, move, this.state.placements + 1);
    this.#place(this.path[level] + JUMP[move]);
  }

  #place(cell: Cell): void {
    const { state, board } = this;
    const level = state.depth++;
    this.path[level] = cell;
    board.free[cell] = 0;
    state.placements++;
    state.placed = true;
    this.sketch?.place(cell);
    state.halt = this.#haltAt(cell);
    if (state.halt === 'tour') this.#countTour();

    let queue = 0;
    let charge = 0;
    if (state.halt === null) {
      const exits = exitsOf(board.free, cell);
      queue = this.queuesByExits[exits];
      charge = this.#checksDegrees ? 8 + 8 * countExits(exits) : 8;
      if (this.#ranking) queue = this.#ranking.sort(cell, queue, state.depth, state.placements);
    }
    this.queues[level] = queue;
    state.charged += charge;
    state.lastCharge = charge;
  }

  #countTour(): void {
    this.state.tours++;
    for (let level = 0; level < this.tourLength - 1; level++)
      this.history?.countTour(level, this.moveFrom(level));
  }

  #lift(): void {
    const { state } = this;
    const cell = this.path[--state.depth];
    this.board.free[cell] = 1;
    this.history?.lift(cell);
    this.sketch?.lift();
    state.placed = false;
    state.halt = null;
  }

  #haltAt(cell: Cell): Halt | null {
    const remaining = this.tourLength - this.state.depth;
    if (remaining > 0) return this.#pruning?.doom(cell, remaining) ?? null;
    const closes = JUMP.includes(this.#start - cell, 1);
    return closes || !this.rules.closed ? 'tour' : 'unclosed';
  }

  #checksNotMade(): number {
    const { depth, placed, lastCharge } = this.state;
    if (this.#ranking) return this.outcome === 'limit' ? lastCharge : 0;
    // Plain search checks a move only as it comes to it.
    let waiting = placed ? lastCharge : 0;
    for (let level = 0; level < (placed ? depth - 1 : depth); level++) {
      waiting += 7 - this.rules.order.indexOf(String(this.moveFrom(level)));
    }
    return waiting;
  }
}
