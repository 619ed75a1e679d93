// The `visit` of content/line-by-line, run again here so that the state after each of its lines can be kept.

import {
  areaOf,
  COLUMN_CHANGE,
  contains,
  MOVES,
  ROW_CHANGE,
  squareAt,
  type Coordinates,
  type Move,
  type Size,
  type Square,
} from '../../engine/index.ts';

/** The line of `visit` on which each thing happens, counted from 0 as `visitLines` counts them. */
export const LINE_OF = {
  enter: 0,
  place: 1,
  unfilled: 2,
  filled: 2,
  succeed: 3,
  loop: 4,
  loopEnds: 4,
  aim: 5,
  off: 6,
  visited: 6,
  free: 6,
  call: 7,
  resume: 7,
  found: 8,
  notFound: 8,
  passOn: 9,
  undo: 10,
  fail: 11,
} as const;

export type LineEvent = keyof typeof LINE_OF;

/** One call's variables. Null stands for one that has no value yet. */
export interface CallFrame {
  readonly row: number;
  readonly col: number;
  readonly number: number;
  readonly k: Move | null;
  /** `r` and `c`. */
  readonly target: Coordinates | null;
  readonly returned: boolean | null;
}

/** The program just after one line. */
export interface LineState {
  readonly event: LineEvent;
  /** From the first call to the one that is running. */
  readonly frames: readonly CallFrame[];
  /** At `resume`, the frame that has just left the stack. */
  readonly popped: CallFrame | null;
  readonly path: readonly Square[];
}

export interface LineRun {
  readonly size: Size;
  readonly start: Coordinates;
  readonly states: readonly LineState[];
}

/** It keeps about 30 states a placement, so it is for tiny boards. */
export function runByLine(size: Size, start: Coordinates): LineRun {
  const states: LineState[] = [];
  let path: readonly Square[] = [];

  function visit([row, col]: Coordinates, callers: readonly CallFrame[]): CallFrame {
    let frame: CallFrame = { row, col, number: callers.length + 1, k: null, target: null, returned: null };
    function record(
      event: LineEvent,
      change?: Partial<CallFrame>,
      popped: CallFrame | null = null,
    ): CallFrame {
      frame = { ...frame, ...change };
      states.push({ event, frames: [...callers, frame], popped, path });
      return frame;
    }

    record('enter');
    path = [...path, squareAt(size, [row, col])];
    record('place');
    const filled = frame.number === areaOf(size);
    record(filled ? 'filled' : 'unfilled');
    if (filled) return record('succeed', { returned: true });

    for (const k of MOVES) {
      record('loop', { k });
      const target: Coordinates = [row + ROW_CHANGE[k], col + COLUMN_CHANGE[k]];
      record('aim', { target });
      const check = !contains(size, target)
        ? 'off'
        : path.includes(squareAt(size, target))
          ? 'visited'
          : 'free';
      record(check);
      if (check !== 'free') continue;
      record('call');
      const callee = visit(target, [...callers, frame]);
      record('resume', {}, callee);
      record(callee.returned ? 'found' : 'notFound');
      if (callee.returned) return record('passOn', { returned: true });
    }
    record('loopEnds');
    path = path.slice(0, -1);
    record('undo');
    return record('fail', { returned: false });
  }

  visit(start, []);
  return { size, start, states };
}

export const RETURNS: readonly LineEvent[] = ['succeed', 'passOn', 'fail'];

/** The steps at which any of these happens, in order. */
export const stepsOf = ({ states }: LineRun, events: readonly LineEvent[]): number[] =>
  states.flatMap(({ event }, step) => (events.includes(event) ? [step] : []));
