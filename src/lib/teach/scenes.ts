// The lesson's scenes, as what the screen shows at each press of the clicker. words/scenes.ts has the
// words: a scene's first beat asks its question, the second answers it, and any others follow it up.

/** In their usual order. Saved links hold these names, so a name is never changed or reused. */
export const SCENE_NAMES = [
  'puzzle',
  'plain',
  'dead-end',
  'code',
  'return',
  'stack',
  'tree',
  'explosion',
  'fatal-move',
  'whole',
  'exits',
  'your-turn',
  'sort',
  'race',
  'ordering',
  'pruning',
  'chart',
  'stumble',
  'no-tour',
  'colours',
  'elsewhere',
  'lab',
] as const;

export type SceneName = (typeof SCENE_NAMES)[number];

/** `search` has a search's moves, and `counters` only its counters. A step of `code` is one line of it. */
export type Picture =
  | 'search'
  | 'counters'
  | 'board'
  | 'code'
  | 'stack'
  | 'tree'
  | 'whole'
  | 'chart'
  | 'listing'
  | 'lab'
  | 'link'
  | 'queens';

export type ListingName = 'moves' | 'degree' | 'sortMoves';

/** What is drawn on the board besides the path. */
export type Marks = 'jumps' | 'move-numbers' | 'exits' | 'fatal-move' | 'colours';

/** A vote's options are lettered alike in every language. */
export const optionLetter = (option: number): string => 'ABCD'[option];

export interface Beat {
  readonly picture: Picture;
  /** Where the beat comes to rest, written as the compare page's address writes it or, for `queens`, the puzzles page's. */
  readonly run: string;
  /** Plays there from this step, at the run's speed. */
  readonly from?: number;
  /** Hides what the class is to work out: the next move and s[], the heuristic's line on the chart, or an output. */
  readonly veiled?: boolean;
  readonly marks?: Marks;
  readonly listing?: ListingName;
}

interface Scene {
  readonly minutes: number;
  /** The scenes that teach what this one's words take as known. */
  readonly needs: readonly SceneName[];
  /** If the class votes: which of the options is right, counted from 0. */
  readonly rightOption?: number;
  readonly beats: readonly Beat[];
}

export const ANSWER_BEAT = 1;

const CENTRE = 'board=5x5&start=3,3&show=right';
const PLAIN_5 = 'board=5x5&show=left';
const TINY = 'board=3x4&start=1,4&show=left';
const TINY_SORTED = 'board=3x4&start=1,4&show=right';
const TINY_PRUNED = `${TINY}&prune=true`;
const PLAIN_8 = 'board=8x8&show=left';
const SORTED_8 = 'board=8x8&show=right';
const UNLUCKY = 'board=8x8&start=6,5&show=right';
const HOPELESS = 'board=5x5&start=1,2';
const THREE_QUEENS = 'n=8&show=right&step=3';

export const SCENES: Readonly<Record<SceneName, Scene>> = {
  puzzle: {
    minutes: 2,
    needs: [],
    beats: [
      { picture: 'board', run: `${CENTRE}&step=1` },
      { picture: 'board', run: `${CENTRE}&step=1`, marks: 'jumps' },
      { picture: 'board', run: `${CENTRE}&step=end&speed=5`, from: 1 },
      { picture: 'listing', run: '', listing: 'moves' },
    ],
  },
  plain: {
    minutes: 2,
    needs: ['puzzle'],
    beats: [
      { picture: 'search', run: `${PLAIN_5}&step=2`, marks: 'move-numbers', veiled: true },
      { picture: 'search', run: `${PLAIN_5}&step=2`, marks: 'move-numbers' },
      { picture: 'search', run: `${PLAIN_5}&step=3`, marks: 'move-numbers' },
      { picture: 'search', run: `${PLAIN_5}&step=23&speed=5`, from: 4 },
    ],
  },
  'dead-end': {
    minutes: 3,
    needs: ['plain'],
    rightOption: 2,
    beats: [
      { picture: 'search', run: `${PLAIN_5}&step=23`, veiled: true },
      { picture: 'search', run: `${PLAIN_5}&step=24` },
      { picture: 'search', run: `${PLAIN_5}&step=26&speed=1`, from: 25 },
      { picture: 'search', run: `${PLAIN_5}&step=end&speed=5`, from: 27 },
    ],
  },
  code: {
    minutes: 5,
    needs: ['plain'],
    rightOption: 0,
    beats: [
      { picture: 'code', run: `${TINY}&step=18` },
      { picture: 'code', run: `${TINY}&step=22&speed=1`, from: 19 },
      { picture: 'code', run: `${TINY}&step=98&speed=30`, from: 23 },
    ],
  },
  return: {
    minutes: 5,
    needs: ['dead-end', 'code'],
    rightOption: 2,
    beats: [
      { picture: 'code', run: `${TINY}&step=123` },
      { picture: 'code', run: `${TINY}&step=127&speed=1`, from: 124 },
      { picture: 'code', run: `${TINY}&step=1877` },
      { picture: 'code', run: `${TINY}&step=end&speed=5`, from: 1877 },
    ],
  },
  stack: {
    minutes: 5,
    needs: ['dead-end'],
    rightOption: 1,
    beats: [
      { picture: 'stack', run: `${TINY}&step=6&speed=2`, from: 1 },
      { picture: 'stack', run: `${TINY}&step=8&speed=1`, from: 6 },
      { picture: 'stack', run: `${TINY}&step=8` },
      { picture: 'stack', run: `${TINY}&step=9` },
    ],
  },
  tree: {
    minutes: 3,
    needs: ['dead-end'],
    rightOption: 2,
    beats: [
      { picture: 'tree', run: `${TINY}&step=6&speed=1`, from: 1 },
      { picture: 'tree', run: `${TINY}&step=end&speed=10`, from: 7 },
      { picture: 'tree', run: `${TINY}&step=end` },
    ],
  },
  explosion: {
    minutes: 3,
    needs: ['dead-end'],
    rightOption: 2,
    beats: [
      { picture: 'search', run: `${PLAIN_8}&step=1` },
      { picture: 'search', run: `${PLAIN_8}&step=end&speed=1000000`, from: 1 },
      { picture: 'search', run: `${PLAIN_8}&order=43218765&step=end` },
      { picture: 'search', run: 'board=9x9&show=left&step=5000&speed=1000', from: 1 },
    ],
  },
  'fatal-move': {
    minutes: 4,
    needs: ['dead-end'],
    rightOption: 1,
    beats: [
      { picture: 'search', run: `${PLAIN_8}&step=1000` },
      { picture: 'search', run: `${PLAIN_8}&step=38`, marks: 'fatal-move' },
      { picture: 'search', run: `${PLAIN_8}&step=3036475&speed=1000000`, from: 38 },
      { picture: 'search', run: `${PLAIN_8}&start=5,1&step=3`, marks: 'fatal-move' },
    ],
  },
  whole: {
    minutes: 4,
    needs: ['dead-end'],
    rightOption: 0,
    beats: [
      { picture: 'whole', run: `${PLAIN_5}&view=whole&step=end` },
      { picture: 'whole', run: `${PLAIN_8}&view=whole&step=38` },
      { picture: 'whole', run: `${PLAIN_8}&view=whole&from=262000&to=491500&step=270700` },
      { picture: 'whole', run: `${PLAIN_8}&view=whole&from=3036435&to=3036515&step=3036475` },
    ],
  },
  exits: {
    minutes: 4,
    needs: ['plain'],
    beats: [
      { picture: 'search', run: `${SORTED_8}&step=2`, marks: 'move-numbers', veiled: true },
      { picture: 'search', run: `${SORTED_8}&step=2`, marks: 'move-numbers' },
      { picture: 'search', run: `${SORTED_8}&step=2`, marks: 'exits' },
      { picture: 'search', run: `${SORTED_8}&step=7&speed=1`, from: 3 },
    ],
  },
  'your-turn': {
    minutes: 4,
    needs: ['exits'],
    beats: [
      { picture: 'search', run: `${SORTED_8}&step=8`, marks: 'move-numbers', veiled: true },
      { picture: 'search', run: `${SORTED_8}&step=8`, marks: 'move-numbers' },
      { picture: 'search', run: `${SORTED_8}&step=28&speed=5`, from: 9 },
    ],
  },
  sort: {
    minutes: 4,
    needs: ['puzzle', 'exits'],
    beats: [
      { picture: 'listing', run: '', listing: 'degree' },
      { picture: 'listing', run: '', listing: 'degree' },
      { picture: 'listing', run: '', listing: 'sortMoves' },
    ],
  },
  race: {
    minutes: 2,
    needs: ['dead-end', 'exits'],
    rightOption: 0,
    beats: [
      { picture: 'counters', run: 'board=8x8&step=1' },
      { picture: 'counters', run: 'board=8x8&step=64&speed=10', from: 1 },
      { picture: 'counters', run: 'board=8x8&step=end&speed=1000000', from: 64 },
    ],
  },
  ordering: {
    minutes: 2,
    needs: ['tree', 'exits'],
    rightOption: 1,
    beats: [
      { picture: 'tree', run: `${TINY}&step=end` },
      { picture: 'tree', run: `${TINY_SORTED}&step=1` },
      { picture: 'tree', run: `${TINY_SORTED}&step=end&speed=5`, from: 2 },
    ],
  },
  pruning: {
    minutes: 4,
    needs: ['tree'],
    rightOption: 0,
    beats: [
      { picture: 'tree', run: `${TINY}&step=5` },
      { picture: 'tree', run: `${TINY_PRUNED}&step=5` },
      { picture: 'tree', run: `${TINY_PRUNED}&step=11&speed=2`, from: 6 },
      { picture: 'tree', run: `${TINY_PRUNED}&step=end&speed=5`, from: 12 },
    ],
  },
  chart: {
    minutes: 3,
    needs: ['exits'],
    rightOption: 2,
    beats: [
      { picture: 'chart', run: '', veiled: true },
      { picture: 'chart', run: '' },
    ],
  },
  stumble: {
    minutes: 4,
    needs: ['dead-end', 'exits'],
    rightOption: 1,
    beats: [
      { picture: 'search', run: `${UNLUCKY}&step=1` },
      { picture: 'search', run: `${UNLUCKY}&step=60&speed=10`, from: 1 },
      { picture: 'search', run: `${UNLUCKY}&step=end&speed=30`, from: 61 },
      { picture: 'search', run: 'board=7x7&start=5,5&show=right&step=end' },
    ],
  },
  'no-tour': {
    minutes: 3,
    needs: ['dead-end', 'exits'],
    rightOption: 2,
    beats: [
      { picture: 'counters', run: `${HOPELESS}&step=1` },
      { picture: 'counters', run: `${HOPELESS}&step=end&speed=1000000`, from: 1 },
    ],
  },
  colours: {
    minutes: 5,
    needs: ['puzzle'],
    beats: [
      { picture: 'board', run: `${HOPELESS}&show=right&step=1`, marks: 'jumps' },
      { picture: 'board', run: `${HOPELESS}&show=right&step=1`, marks: 'colours' },
      { picture: 'board', run: 'board=5x5&show=right&step=end&speed=5', from: 1 },
    ],
  },
  elsewhere: {
    minutes: 4,
    needs: ['dead-end', 'exits'],
    rightOption: 1,
    beats: [
      { picture: 'queens', run: THREE_QUEENS, veiled: true },
      { picture: 'queens', run: THREE_QUEENS },
      { picture: 'queens', run: 'n=8&show=right&step=end&speed=2', from: 4 },
      { picture: 'queens', run: 'n=20&step=end&speed=100000', from: 1 },
    ],
  },
  lab: {
    minutes: 2,
    needs: ['dead-end', 'exits'],
    beats: [
      { picture: 'lab', run: `${SORTED_8}&step=64`, veiled: true },
      { picture: 'lab', run: `${SORTED_8}&step=64` },
      { picture: 'link', run: '' },
    ],
  },
};

/** The sides of the square boards on the chart. */
export const CHART_SIDES = [5, 6, 7, 8];

/** A place in the lesson. Beats count from 0. */
export interface Cue {
  readonly scene: SceneName;
  readonly beat: number;
}
