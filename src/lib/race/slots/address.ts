// The puzzles page's state, and its address.

import {
  DEFAULTS,
  EXAMPLES,
  MOST_QUEENS,
  PUZZLE_NAMES,
  type PuzzleName,
  type PuzzleSettings,
  type SlotPuzzle,
  type SlotRule,
  type SudokuGrid,
} from '../../engine/index.ts';
import {
  GREATEST_LIMIT,
  readChoice,
  readParameters,
  readWhole,
  writeQuery,
  type ParsedQuery,
} from '../../base/index.ts';
import {
  DEFAULT_COMPARISON,
  readSpeed,
  readStep,
  SHOWS,
  SIDES,
  SPAN_READERS,
  spanEntries,
  timeEntries,
  type Comparison,
  type Side,
} from '../comparison.ts';
import { readSudoku } from './sudoku-reader.ts';

export const PUZZLE_VIEWS = ['whole', 'tree'] as const;

/** It keeps the size and the grid both, so that a look at the other puzzle loses neither. */
export interface PuzzleRace extends Pick<Comparison, 'show' | 'inspect' | 'span' | 'step' | 'speed'> {
  readonly puzzle: PuzzleName;
  readonly n: number;
  readonly grid: SudokuGrid;
  readonly limit: number;
  readonly view: (typeof PUZZLE_VIEWS)[number] | null;
}

const { show, inspect, span, step, speed } = DEFAULT_COMPARISON;

export const DEFAULT_RACE: PuzzleRace = {
  puzzle: 'queens',
  n: 8,
  grid: EXAMPLES.hard,
  limit: DEFAULTS.limit,
  view: null,
  show,
  inspect,
  span,
  step,
  speed,
};

/** Where the page opens if its address names nothing: plain search has just lifted its first queen. */
export const OPENING_RACE: PuzzleRace = { ...DEFAULT_RACE, step: 6 };

const RULE_OF: Readonly<Record<Side, SlotRule>> = { left: 'plain', right: 'fewest' };

export const puzzleOf = ({ puzzle, n, grid }: Pick<PuzzleRace, 'puzzle' | 'n' | 'grid'>): SlotPuzzle =>
  puzzle === 'queens' ? { name: puzzle, n } : { name: puzzle, grid };

export const settingsOf = (race: Omit<PuzzleRace, 'step' | 'speed'>, side: Side): PuzzleSettings => ({
  puzzle: puzzleOf(race),
  rule: RULE_OF[side],
  limit: race.limit,
});

export const readQueens = (text: string): number => readWhole(text, 1, MOST_QUEENS, 'n');

/** A grid alone means Sudoku, even one that is refused. */
const defaultsFor = (query: string): PuzzleRace =>
  new URLSearchParams(query).has('grid') ? { ...DEFAULT_RACE, puzzle: 'sudoku' } : DEFAULT_RACE;

export const readRace = (query: string): ParsedQuery<PuzzleRace> =>
  readParameters(query, defaultsFor(query), {
    n: (text) => ({ n: readQueens(text) }),
    grid: (text) => ({ grid: readSudoku(text) }),
    puzzle: (text) => ({ puzzle: readChoice(text, PUZZLE_NAMES, 'puzzle') }),
    limit: (text) => ({ limit: readWhole(text, 1, GREATEST_LIMIT, 'limit') }),
    show: (text) => ({ show: readChoice(text, SHOWS, 'show') }),
    view: (text) => ({ view: readChoice(text, PUZZLE_VIEWS, 'view') }),
    ...SPAN_READERS,
    inspect: (text) => ({ inspect: readChoice(text, SIDES, 'inspect') }),
    speed: (text) => ({ speed: readSpeed(text) }),
    step: (text) => ({ step: readStep(text) }),
  });

/** The query, without its `?`. The puzzle is always written in full, so a link does not depend on our examples. */
export function writeRace(race: PuzzleRace): string {
  const { name, ...given } = puzzleOf(race);
  return writeQuery([
    ...Object.entries({ puzzle: name, ...given }).map(([field, value]) => [field, value, null] as const),
    ...(['limit', 'show', 'view', 'inspect'] as const).map(
      (field) => [field, race[field], DEFAULT_RACE[field]] as const,
    ),
    ...spanEntries(race),
    ...timeEntries(race),
  ]);
}
