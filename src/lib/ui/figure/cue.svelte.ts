// Joins a lesson's prose to one figure. The prose says what it names, and the figure's parts show that.

import { getContext, setContext } from 'svelte';
import { LONGEST_SIDE, type Coordinates, type Span } from '$lib/engine/index.ts';
import { readChoice, readSquare, readWhole } from '$lib/base/index.ts';

export interface Named {
  readonly squares: readonly Coordinates[];
  /** Squares whose moves are shown with their numbers. */
  readonly movesFrom: readonly Coordinates[];
  /** An entry of s[]. */
  readonly move: number | null;
  readonly step: number | null;
  /** The steps to zoom to, in a picture of a whole search. */
  readonly span: Span | null;
}

/** From what follows the `#` of a link, such as `step=2&move=6` or `square=1,5&square=2,3`. */
export function readNamed(query: string): Named {
  const entries = query.split('&').map((entry) => entry.split('='));
  for (const [name] of entries) readChoice(name, ['square', 'moves', 'move', 'step', 'from', 'to'], 'link');
  const all = (wanted: string): string[] =>
    entries.filter(([name]) => name === wanted).map(([, text]) => text);
  const [[move], [step], [from], [to]] = ['move', 'step', 'from', 'to'].map(all);
  const readStep = (text: string, name: string, least = 0): number =>
    text === 'end' ? Infinity : readWhole(text, least, Number.MAX_SAFE_INTEGER, name);
  const first = from ? readWhole(from, 0, Number.MAX_SAFE_INTEGER, 'from') : 0;
  const squares = (name: string): Coordinates[] =>
    all(name).map((text) => readSquare(text, { rows: LONGEST_SIDE, cols: LONGEST_SIDE }, 'square'));
  return {
    squares: squares('square'),
    movesFrom: squares('moves'),
    move: move ? readWhole(move, 1, 8, 'move') : null,
    step: step ? readStep(step, 'step') : null,
    span: from || to ? { from: first, to: readStep(to ?? 'end', 'to', first) } : null,
  };
}

interface Seekable {
  readonly step: number;
  readonly atEnd: boolean;
  seek(step: number): void;
}

export class Cue {
  /** Of the figure's element. */
  readonly id: string;
  player: Seekable | null = $state.raw(null);
  /** A figure that is far from the words may not yet have a player. */
  wake: (() => void) | null = null;
  /** Puts back the run that the prose speaks of, in a figure where the reader can choose another. */
  restore: (() => void) | null = null;
  zoom: ((span: Span) => void) | null = null;
  /** What the reader points at in the prose. */
  pointed: Named | null = $state.raw(null);

  constructor(id: string) {
    this.id = id;
  }

  /** What is named at one step means nothing at another, so it is lit only there. */
  get lit(): Named | null {
    const step = this.pointed?.step ?? null;
    const isThere = step === null || (step === Infinity ? this.player?.atEnd : step === this.player?.step);
    return isThere ? this.pointed : null;
  }

  goTo(named: Named): void {
    this.wake?.();
    this.pointed = named;
    if (named.step !== null) {
      this.restore?.();
      this.player?.seek(named.step);
    }
    if (named.span) this.zoom?.(named.span);
  }
}

const KEY = Symbol('cue');

export const setCue = (cue: Cue): Cue => setContext(KEY, cue);

/** Undefined unless the prose points into this figure. */
export const getCue = (): Cue | undefined => getContext(KEY);
