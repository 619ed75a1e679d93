// Queens and Sudoku both fill slots with values, so they share their lanes and their page.

import {
  DEFAULTS,
  fillingOf,
  identityOfPuzzle,
  modelOf,
  SLOT_SEARCH,
  type PuzzleFrame,
  type PuzzleSettings,
} from '$lib/engine/index.ts';
import { dictionary, laneText, type Language } from '$lib/base/index.ts';
import type { LaneWords, PuzzleDescription } from '../../player/ui/description.ts';
import { PUZZLE_VIEWS, readRace, settingsOf, writeRace, type PuzzleRace } from '../address.ts';
import { puzzleSentence } from '../sentence.ts';
import { positionLines } from '../drawing.ts';
import { puzzleTree } from '../tree.ts';
import { puzzleLaneText } from '../words/lane.ts';
import { termsText } from '../words/terms.ts';
import CandidateList from './CandidateList.svelte';
import SlotBoard from './SlotBoard.svelte';
import SlotPosition from './SlotPosition.svelte';

function wordsIn(language: Language): LaneWords<PuzzleSettings, PuzzleFrame> {
  const [text, terms] = [puzzleLaneText[language], termsText[language]];
  return {
    name: ({ rule }) => text.rule[rule],
    rules: ({ puzzle, rule, limit }) => [
      text.motto(rule, terms[puzzle.name]),
      ...(limit === DEFAULTS.limit ? [] : [laneText[language].limit(limit)]),
    ],
    hasLongRules: ({ limit }) => limit !== DEFAULTS.limit,
    badge: ({ outcome }) => outcome && text.badge[outcome],
    hints: text.hints,
    sentence: (lane) => puzzleSentence(lane, language),
    announcement: (lane) => puzzleSentence(lane, language),
    tree: (lane) => puzzleTree(lane, text.tree.root, terms[lane.settings.puzzle.name].short),
    pathNode: text.tree.node,
    fold: text.tree.folded,
    choice: ({ puzzle }, choice) => terms[puzzle.name].short(fillingOf(choice)),
    subject: ({ puzzle }) => terms[puzzle.name].title(modelOf(puzzle).side),
    embedTitle: text.embedTitle,
  };
}

export const SLOTS: PuzzleDescription<PuzzleSettings, PuzzleFrame, PuzzleRace> = {
  kind: SLOT_SEARCH,
  loadWorker: () => import('../lane.worker.ts?worker&inline'),

  path: 'puzzles/',
  embedPath: 'embed/puzzles/',
  read: readRace,
  write: writeRace,
  settingsOf,
  views: PUZZLE_VIEWS,

  Board: SlotBoard,
  Position: SlotPosition,
  pathKind: 'slots',
  Options: CandidateList,
  optionsWidth: '9.5rem',
  alwaysShowsNext: true,
  words: dictionary(wordsIn('en'), wordsIn('zh')),
  identityOf: ({ puzzle, rule }) => `${rule} ${identityOfPuzzle(puzzle)}`,
  depthOf: ({ puzzle }) => Math.max(1, modelOf(puzzle).slots.length),
  colourOf: ({ rule }) => (rule === 'fewest' ? 'teal' : 'blue'),

  fileStem(searches) {
    const [{ puzzle }] = searches;
    return [puzzle.name, ...('n' in puzzle ? [puzzle.n] : []), ...searches.map(({ rule }) => rule)].join('-');
  },
  linesOf: ({ settings, frame }) => positionLines(settings.puzzle, frame.path),
};
