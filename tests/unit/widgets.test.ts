// Every widget and prop that docs/writing-lessons.md offers to the writer of a lesson.

import { createRawSnippet } from 'svelte';
import { render } from 'svelte/server';
import { expect, test } from 'vitest';
import { readListing } from '../../src/tooling/listings.ts';
import InEnglish from '../support/InEnglish.svelte';

const widgets = import.meta.glob('../../src/lib/*/widgets/*.svelte', { eager: true, import: 'default' });

const run = ['board=6x6&step=9'];
const [board, start, on, order, limit, counter, sizes] = [
  ['6x6'],
  ['3,3'],
  [true],
  ['43218765'],
  ['500'],
  ['backtracks', 'checks'],
  ['5-6'],
];
const holes = ['2,2'];
const strategy = ['greedy,reverse'];

/** Each prop with values that change what is drawn. */
const PROPS = {
  Race: { run, shows: ['checks', 'moves', 'sorted', 'sentence'], toggle: on, brief: on, pickable: on },
  Code: { run, board: on, language: ['java', 'py', 'ts'], form: ['explicit'] },
  Stack: { run, board: on },
  WholeSearch: { run },
  Zoom: { title: ['Closer'], to: ['from=5&to=9'] },
  Tree: { run, board: on },
  Heat: { run, board: on },
  Fatal: { run, board: on },
  BoardArray: { run },
  Flowchart: { run },
  Moves: { board, start },
  Exits: { board },
  Graph: { board: ['3x3'] },
  Play: { board: ['6x6', '3x4|5x5'], start, holes },
  Proof: { board: ['9x9'], start: ['2,1'], closed: on },
  Starts: { board, start, closed: on },
  LargeTour: { board: ['200x300'] },
  Construction: { board, start, step: [3] },
  TourCounts: { board, start },
  Symmetry: { board, start },
  Gallery: {},
  Historic: { name: ['rudrata'] },
  Growth: { sizes, start: ['all', '1,2'], strategy, order, limit, counter, scale: ['linear'] },
  EveryStart: { board, order, limit, counter },
  OrderLuck: { board, start, limit, counter },
  Directions: { board, start, strategy, order },
  Ties: { sizes, start: ['all'] },
  HowLong: { sizes, start },
  ProgramParts: {},
  BugClinic: {
    fault: ['stale-count', 'wrap', 'zero-start', 'first-block', 'alias', 'late-mark', 'off-by-one'],
  },
  Exercise: {
    kind: ['degrees', 'next', 'trace', 'exists', 'big-o'],
    seed: [2, '3'],
    strategy: ['warnsdorff'],
  },
  Predict: { question: ['Why?'], choices: ['a|b|c'] },
  Link: { to: ['solve/'] },
  Xiangqi: {},
  Beside: {},
  Fold: { title: ['More'] },
  Recursion: { board: ['3x3'], start: ['2,1'], step: [5, 'end'], language: ['java', 'py'] },
  Countdown: {},
  CallExercise: { kind: ['complete'], seed: [2] },
  WholeTree: { board: ['3x3'], start: ['2,1'], step: [5], compare: ['ordering', 'pruning'] },
  Functions: { whole: on },
  OwnBoard: { board: ['7x7'], holes, start },
  OwnRule: { run },
  RemoveSquares: {},
  Splice: {},
  BuildStage: { number: [2, 3, 4, '5'] },
  Doubling: {},
  ReportFigure: { name: ['parts', 'recursive', 'explicit', 'counts'] },
  ReportOutline: {},
  RuleExercise: {},
  Pattern: {},
  PuzzleRace: { run: ['n=6&step=3', 'puzzle=sudoku'], shows: ['moves'], toggle: on },
  QueensGrowth: {},
  PuzzleExercise: { kind: ['undo'], puzzle: ['sudoku'], seed: [2] },
};

/** These act only once the figure is live, or with another prop, so the test asks only that they are read. */
const LIVE_PROPS = [
  ['Race', 'autoplay', true],
  ['LargeTour', 'start', '3,3'],
  ['LargeTour', 'closed', true],
  ['Predict', 'answer', 2],
  ['OwnBoard', 'closed', true],
  ['Exercise', 'basic', true],
  ['Growth', 'forecast', true],
  ['EveryStart', 'forecast', true],
  ['OrderLuck', 'forecast', true],
];

const REQUIRED = {
  Zoom: { title: 'All of it' },
  Proof: { board: '7x7', start: '1,2' },
  Exercise: { kind: 'retreat' },
  Predict: { question: 'Which?', choices: 'a|b', answer: 1 },
  CallExercise: { kind: 'predict' },
  Link: { to: 'compare/' },
  Functions: { file: 'stage3.c', names: 'degree', built: [await readListing('en', 'stage3.c')] },
  BuildStage: { number: 1 },
  ReportFigure: { name: 'board' },
  PuzzleExercise: { kind: 'next-slot' },
};

const children = createRawSnippet(() => ({ render: () => '<i>The caption</i>' }));

function draw(name, given = {}) {
  const props = Object.defineProperties(
    { children, ...REQUIRED[name] },
    Object.getOwnPropertyDescriptors(given),
  );
  return render(InEnglish, {
    props: { widget: Object.entries(widgets).find(([file]) => file.endsWith(`/${name}.svelte`))[1], props },
  }).body;
}

test('every widget is listed here', () => {
  const names = Object.keys(widgets).map((file) => /(\w+)\.svelte$/.exec(file)[1]);
  expect(names.filter((name) => !(name in PROPS))).toEqual([]);
});

test.each(Object.entries(PROPS))('%s shows its children, and each prop changes it', (name, props) => {
  const usual = draw(name);
  expect(usual).toContain('The caption');
  expect(draw(name)).toBe(usual);
  const values = Object.entries(props).flatMap(([prop, choices]) =>
    choices.map((value) => ({ [prop]: value })),
  );
  expect(values.filter((given) => draw(name, given) === usual)).toEqual([]);
});

test.each(LIVE_PROPS)('%s reads %s', (name, prop, value) => {
  let reads = 0;
  const get = () => (reads++, value);
  draw(name, Object.defineProperty({}, prop, { get, enumerable: true }));
  expect(reads).toBeGreaterThan(0);
});

test.each([
  ['Growth', {}, /Estimated/],
  ['Growth', { forecast: 'false' }, /At least this many/],
  ['HowLong', {}, /about 4\.[01].*Estimated/s],
])('%s %j says on the chart which points are not counts', (name, props, words) => {
  expect(draw(name, props).split('data-series')[1]).toMatch(words);
});

test('a bad value stops the build, and names its widget', () => {
  expect(() => draw('Starts', { board: '0x0' })).toThrow(/<Starts>.*0x0/);
});
