// A summary of a search, of bounded size, from which its picture is drawn. Each placement is a bar, which lasts
// from its step until it is lifted. The sketch keeps the bars that last at least `grain` steps. Of the rest it
// keeps only the time spent at each depth, in columns of `grain` steps. Over budget, the grain doubles.

import { Columns, withRoom } from './columns.ts';

/** Steps, both included. */
export interface Span {
  readonly from: number;
  readonly to: number;
}

export const ALL_STEPS: Span = { from: 0, to: Infinity };

/** One placement. It is on the board from step `placed`, and gone at step `lifted`. */
export interface Bar {
  readonly level: number;
  /** What was placed: a knight's square, or as its puzzle says. */
  readonly choice: number;
  readonly placed: number;
  /** Infinity if it is still there at the last step known. */
  readonly lifted: number;
}

interface Budget {
  readonly bars: number;
  readonly columns: number;
  /** The numbers stored for all the columns. */
  readonly entries: number;
}

const NO_BUDGET: Budget = { bars: 1e9, columns: 1e9, entries: 1e9 };

export interface SketchPlan {
  /** A power of two. */
  readonly grain: number;
  /** All that is wanted. It must begin with a column, and if it has a budget, at step 0. */
  readonly span: Span;
  readonly budget?: Budget;
}

/** About 14 MB at most. Each number leaves its array some room below a power of two. */
const USUAL_BUDGET: Budget = { bars: 110_000, columns: 128_000, entries: 2_000_000 };

/**
 * The plan for a whole run that takes this many steps in about two milliseconds. Its first grain is as coarse as
 * still lets any finer picture be searched again in a moment, since a finer one would only slow the search.
 */
export function wholeRunPlan(stepsBetweenPauses: number): SketchPlan {
  let grain = 1;
  while (grain < stepsBetweenPauses / 128) grain *= 2;
  return { grain, span: ALL_STEPS, budget: USUAL_BUDGET };
}

/** Where a search stands as its sketch begins. */
interface Outset {
  readonly step: number;
  readonly depth: number;
  /** The length of a full path. */
  readonly levels: number;
  /** Turns what `place` is given into a choice, so that a hot loop need not. */
  readonly decode?: (code: number) => number;
}

/** The numbers stored for a bar: placed, lifted, level and code. */
const BAR = 4;

export class Sketch {
  grain: number;
  step: number;
  depth: number;
  readonly levels: number;

  // The plan, in fields of its own, so that the hot loop meets one shape of object.
  readonly #from: number;
  readonly #to: number;
  readonly #budget: Budget;
  readonly #decode: (code: number) => number;
  /** By level of the path. A placement from before the outset has the step NaN, and makes no bar. */
  readonly #placed: Float64Array;
  readonly #codes: Int32Array;
  #bars = new Float64Array(16 * BAR);
  #barCount = 0;
  #columns = new Columns();
  /** The open column: its steps by depth, and how many more it takes. */
  readonly #open: Uint32Array;
  #room: number;

  constructor(plan: SketchPlan, { step, depth, levels, decode = (code) => code }: Outset) {
    [this.#from, this.#to] = [plan.span.from, plan.span.to];
    [this.#budget, this.#decode] = [plan.budget ?? NO_BUDGET, decode];
    [this.grain, this.step, this.depth, this.levels] = [plan.grain, step, depth, levels];
    this.#placed = new Float64Array(levels).fill(NaN);
    this.#codes = new Int32Array(levels);
    this.#open = new Uint32Array(levels + 2);
    this.#open[depth] = 1;
    this.#room = plan.grain - 1 - (step % plan.grain);
  }

  place(code: number): void {
    if (this.#room-- === 0) this.#closeColumn();
    const level = this.depth++;
    this.#placed[level] = ++this.step;
    this.#codes[level] = code;
    this.#open[level + 1]++;
  }

  lift(): void {
    if (this.#room-- === 0) this.#closeColumn();
    const level = --this.depth;
    if (++this.step - this.#placed[level] >= this.grain) this.#keepBar(level);
    this.#open[level]++;
  }

  /** The lifted bars that reach into the span, and last from `shortest` steps to just under `longest`. */
  liftedIn({ from, to }: Span, shortest: number, longest = Infinity): Bar[] {
    const [bars, found] = [this.#bars, [] as Bar[]];
    for (let at = 0; at < BAR * this.#barCount; at += BAR) {
      const placed = bars[at];
      const lifted = bars[at + 1];
      if (placed > to || lifted <= from || lifted - placed < shortest || lifted - placed >= longest) continue;
      found.push({ level: bars[at + 2], choice: this.#decode(bars[at + 3]), placed, lifted });
    }
    return found;
  }

  /** The bars of the present path. */
  get standing(): Bar[] {
    return Array.from({ length: this.depth }, (_, level) => ({
      level,
      choice: this.#decode(this.#codes[level]),
      placed: this.#placed[level],
      lifted: Infinity,
    }));
  }

  /** The span in columns of this grain. It must begin with one, and the grain be a multiple of the sketch's own. */
  columnsIn({ from, to }: Span, grain: number): Columns {
    const columnOf = (step: number): number => Math.floor((step - this.#from) / this.grain);
    const { count } = this.#columns;
    this.#pushOpen();
    const joined = this.#columns.joined(columnOf(from), columnOf(to) + 1, grain / this.grain, this.levels);
    this.#columns.count = count;
    return joined;
  }

  #keepBar(level: number): void {
    if (this.step <= this.#from || this.#placed[level] > this.#to) return;
    const at = BAR * this.#barCount++;
    const bars = (this.#bars = withRoom(this.#bars, at + BAR));
    bars[at] = this.#placed[level];
    bars[at + 1] = this.step;
    bars[at + 2] = level;
    bars[at + 3] = this.#codes[level];
  }

  /** Adds the open column to the others, if it is wanted, and gives its least and greatest depth. */
  #pushOpen(): [number, number] {
    const open = this.#open;
    let [low, high] = [this.depth, this.depth];
    while (low > 0 && open[low - 1] > 0) low--;
    while (open[high + 1] > 0) high++;
    if (this.step >= this.#from && this.step <= this.#to) this.#columns.push(open, low, high);
    return [low, high];
  }

  /** Called as the next step begins, so that step already counts against the new column's room. */
  #closeColumn(): void {
    const [low, high] = this.#pushOpen();
    this.#open.fill(0, low, high + 1);
    const { count, entries } = this.#columns;
    const budget = this.#budget;
    const isOver = this.#barCount > budget.bars || count > budget.columns || entries > budget.entries;
    if (isOver && count % 2 === 0) this.#coarsen();
    this.#room = this.grain - 1;
  }

  #coarsen(): void {
    this.grain *= 2;
    this.#columns = this.#columns.joined(0, Infinity, 2, this.levels);
    const bars = this.#bars;
    let end = 0;
    for (let at = 0; at < BAR * this.#barCount; at += BAR) {
      if (bars[at + 1] - bars[at] < this.grain) continue;
      for (let field = 0; field < BAR; field++) bars[end++] = bars[at + field];
    }
    this.#barCount = end / BAR;
  }
}
