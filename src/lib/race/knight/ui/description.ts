import {
  DEFAULTS,
  gridOf,
  identityOf,
  isRandom,
  isRectangle,
  KNIGHT_SEARCH,
  rectangleOf,
  tieBreakOf,
  tourLengthOf,
  traitsOf,
  type Frame,
  type Settings,
} from '$lib/engine/index.ts';
import {
  boardName,
  dictionary,
  excerpt,
  gridLines,
  laneText,
  nameOf,
  squareName,
  writeSize,
  type Language,
} from '$lib/base/index.ts';
import { SEARCH_COLOURS } from '$lib/ui/browser.ts';
import { readComparison, VIEWS, writeComparison, type Comparison } from '../../comparison.ts';
import { inspectorText } from '../../inspectors/words.ts';
import type { LaneWords, PuzzleDescription } from '../../player/ui/description.ts';
import { recordCsv } from '../../share/ui/recording.ts';
import { sentenceAhead, sentenceFor } from '../sentence.ts';
import { knightTree } from '../tree.ts';
import { narration } from '../words.ts';
import KnightBoard from './KnightBoard.svelte';
import KnightPosition from './KnightPosition.svelte';
import MoveList from './MoveList.svelte';

/** What a lane's heading says of its search: the motto or the score, and each rule that is not the usual one. */
function headingRules(settings: Settings, language: Language, inFull = false): string[] {
  const text = laneText[language];
  const { strategy, score, order, seed, prune, closed, tour, limit } = settings;
  const tieBreak = tieBreakOf(settings);
  return [
    traitsOf(settings).byScore ? `s = ${inFull ? score : excerpt(score)}` : text.motto[strategy],
    (inFull || order !== DEFAULTS.order) && text.order(order),
    tieBreak !== 'first' && text.ties(text.tieBreak[tieBreak]),
    isRandom(settings) && (inFull || seed !== DEFAULTS.seed) && text.seed(seed),
    prune && text.pruned,
    closed && text.closed,
    tour > 1 && text.stopsAtTour(tour),
    limit !== DEFAULTS.limit && text.limit(limit),
  ].filter((rule) => rule !== false);
}

function wordsIn(language: Language): LaneWords<Settings, Frame> {
  const text = narration[language];
  const { tree, stack, empty } = inspectorText[language];
  return {
    name: ({ strategy }) => laneText[language].strategy[strategy],
    rules: (settings, inFull) => headingRules(settings, language, inFull),
    hasLongRules: (settings) =>
      headingRules(settings, language).length > 1 ||
      (traitsOf(settings).byScore && settings.score.length > 16),
    badge: ({ outcome, tours }) =>
      outcome === 'exhausted' && tours > 0 ? text.allFound : outcome && text.badge[outcome],
    hints: laneText[language].counterHint,
    sentence: (lane) => sentenceAhead(lane, language),
    announcement: (lane) => sentenceFor(lane, language),
    tree: knightTree,
    pathNode: stack.select,
    fold: tree.folded,
    noPath: ({ outcome, placements, tours }) => (outcome ? tree.explored(placements, tours) : empty),
    choice: nameOf,
    subject: (settings) => text.subject(boardName(settings, language), squareName(settings.start)),
    embedTitle: text.embedTitle,
  };
}

export const KNIGHT: PuzzleDescription<Settings, Frame, Comparison> = {
  kind: KNIGHT_SEARCH,
  loadWorker: () => import('../lane.worker.ts?worker&inline'),

  path: 'compare/',
  embedPath: 'embed/',
  read: readComparison,
  write: writeComparison,
  settingsOf: (race, side) => race[side],
  views: VIEWS,

  Board: KnightBoard,
  Position: KnightPosition,
  pathKind: 'tour',
  Options: MoveList,
  optionsWidth: '12.5rem',
  alwaysShowsNext: false,
  words: dictionary(wordsIn('en'), wordsIn('zh')),
  identityOf,
  depthOf: tourLengthOf,
  colourOf: ({ strategy }) => SEARCH_COLOURS[strategy],

  fileStem(searches) {
    const board = writeSize(rectangleOf(searches[0])) + (isRectangle(searches[0]) ? '' : '-holes');
    return ['knights-tour', board, ...searches.map(({ strategy }) => strategy)].join('-');
  },
  linesOf: ({ settings, frame }) => gridLines(gridOf(settings, frame.path)),
  recordCsv,
};
