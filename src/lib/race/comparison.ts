// The state of a race of the knight, and its address. Races of other puzzles share its lanes and its time.

import { ALL_STEPS, DEFAULTS, LONGEST_SIDE, type Settings, type Span } from '../engine/index.ts';
import {
  boardEntries,
  GREATEST_LIMIT,
  LANE_FIELDS,
  LOOKS,
  readChoice,
  readField,
  readHoles,
  readParameters,
  readSize,
  readSquare,
  readSwitch,
  readWhole,
  reshaped,
  writeQuery,
  type LaneField,
  type Look,
  type ParsedQuery,
  type QueryEntry,
  type Readers,
} from '../base/index.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export const SHOWS = ['both', ...SIDES] as const;
export type Show = (typeof SHOWS)[number];

export const VIEWS = ['whole', 'code', 'stack', 'tree', 'heat', 'fatal'] as const;
export type View = (typeof VIEWS)[number];

/** Steps a second. Infinity is flat out. */
export const SPEEDS = [1, 2, 5, 10, 30, 100, 1e3, 1e4, 1e5, 1e6, Infinity];

const writeSpeed = (speed: number): string => (speed === Infinity ? 'max' : String(speed));

export const readSpeed = (text: string): number =>
  Number(readChoice(text, SPEEDS.map(writeSpeed), 'speed').replace('max', 'Infinity'));

export interface Comparison {
  /** The two lanes always have the same board and start. */
  readonly left: Settings;
  readonly right: Settings;
  readonly show: Show;
  /** Infinity is the end. */
  readonly step: number;
  readonly speed: number;
  /** Whether the starts that have no tour are shaded. */
  readonly shade: boolean;
  readonly look: Look;
  readonly view: View | null;
  /** The lane that the view looks into. */
  readonly inspect: Side;
  /** The steps that the view `whole` shows. */
  readonly span: Span;
  /** The lane that is being watched with its dead branches skipped. */
  readonly skip: Side | null;
  /** Where that playback is paused. Null plays it from its start. */
  readonly skipStep: number | null;
}

export const DEFAULT_COMPARISON: Comparison = {
  left: { ...DEFAULTS, rows: 5, cols: 5, strategy: 'dfs' },
  right: { ...DEFAULTS, rows: 5, cols: 5, strategy: 'warnsdorff' },
  show: 'both',
  step: 0,
  speed: 2,
  shade: false,
  look: 'chess',
  view: null,
  inspect: 'left',
  span: ALL_STEPS,
  skip: null,
  skipStep: null,
};

/** Where the page opens if its address names nothing: plain search has just made its first backtrack. */
export const OPENING_COMPARISON: Comparison = { ...DEFAULT_COMPARISON, step: 24 };

export const sidesShown = (show: Show): readonly Side[] => (show === 'both' ? SIDES : [show]);

export const inspectedSide = ({ show, inspect }: Pick<Comparison, 'show' | 'inspect'>): Side =>
  show === 'both' ? inspect : show;

export function withSettings(
  state: Comparison,
  change: Partial<Settings>,
  sides: readonly Side[] = SIDES,
): Comparison {
  return sides.reduce((next, side) => ({ ...next, [side]: { ...next[side], ...change } }), state);
}

export const readStep = (text: string): number =>
  text.trim().toLowerCase() === 'end' ? Infinity : readWhole(text, 0, 2 * GREATEST_LIMIT, 'step');

type Time = Pick<Comparison, 'speed' | 'step'>;

export const timeEntries = ({ speed, step }: Time): QueryEntry[] => [
  ['speed', writeSpeed(speed), writeSpeed(DEFAULT_COMPARISON.speed)],
  ['step', step === Infinity ? 'end' : step, DEFAULT_COMPARISON.step],
];

type Zoom = Pick<Comparison, 'view' | 'span'>;

/** They come after the reader of `view`. Some apps add a word as `from` to any link, which is no mistake of the reader's. */
export const SPAN_READERS = {
  from: (text: string, { view, span }: Zoom): Pick<Zoom, 'span'> =>
    view !== 'whole' || /^[a-z_]+$/i.test(text)
      ? { span }
      : { span: { ...span, from: readWhole(text, 0, 2 * GREATEST_LIMIT, 'from') } },
  to: (text: string, { span }: Zoom): Pick<Zoom, 'span'> => ({
    span: { ...span, to: text === 'end' ? Infinity : readWhole(text, span.from, 2 * GREATEST_LIMIT, 'to') },
  }),
};

export const spanEntries = ({ view, span }: Zoom): QueryEntry[] =>
  view === 'whole' ? (['from', 'to'] as const).map((end) => [end, span[end], ALL_STEPS[end]]) : [];

const nameOf = (side: Side, field: LaneField): string => (field === 'strategy' ? side : `${side}.${field}`);

/** For each field, its name for both lanes and then its names for one, which therefore win. */
const laneReaders = LANE_FIELDS.flatMap((field) => {
  const reader = (name: string, sides?: readonly Side[]): [string, Readers<Comparison>[string]] => [
    name,
    (text, state) => withSettings(state, readField(field, text, name), sides),
  ];
  const own = SIDES.map((side) => reader(nameOf(side, field), [side]));
  return field === 'strategy' ? own : [reader(field), ...own];
});

export const readComparison = (query: string): ParsedQuery<Comparison> =>
  readParameters(query, DEFAULT_COMPARISON, {
    board: (text, state) => withSettings(state, readSize(text, LONGEST_SIDE)),
    holes: (text, state) => withSettings(state, reshaped(state.left, readHoles(text, state.left))),
    start: (text, state) => withSettings(state, { start: readSquare(text, state.left) }),
    ...Object.fromEntries(laneReaders),
    show: (text) => ({ show: readChoice(text, SHOWS, 'show') }),
    look: (text) => ({ look: readChoice(text, LOOKS, 'look') }),
    view: (text) => ({ view: readChoice(text, VIEWS, 'view') }),
    ...SPAN_READERS,
    inspect: (text) => ({ inspect: readChoice(text, SIDES, 'inspect') }),
    skip: (text) => ({ skip: readChoice(text, SIDES, 'skip') }),
    skipStep: (text) => ({ skipStep: readWhole(text, 0, GREATEST_LIMIT, 'skipStep') }),
    shade: (text) => ({ shade: readSwitch(text, 'shade') }),
    speed: (text) => ({ speed: readSpeed(text) }),
    step: (text) => ({ step: readStep(text) }),
  });

/** The query, without its `?`, and without any value that is the default. Never empty, which would mean the opening. */
export function writeComparison(state: Comparison): string {
  const usual = DEFAULT_COMPARISON;
  const entries: QueryEntry[] = [
    ...boardEntries(state.left, usual.left),
    ['start', state.left.start, usual.left.start],
  ];
  for (const field of LANE_FIELDS) {
    if (field !== 'strategy' && state.left[field] === state.right[field]) {
      entries.push([field, state.left[field], usual.left[field]]);
      continue;
    }
    for (const side of SIDES) {
      entries.push([nameOf(side, field), state[side][field], usual[side][field]]);
    }
  }
  for (const name of ['show', 'view', 'inspect', 'skip', 'skipStep', 'shade', 'look'] as const)
    entries.push([name, state[name], usual[name]]);
  return writeQuery([...entries, ...spanEntries(state), ...timeEntries(state)]) || 'step=0';
}
