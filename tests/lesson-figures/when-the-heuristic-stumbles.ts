import { expect } from 'vitest';
import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { obviousFatalMove } from '../../src/lib/engine/position/obvious-fatal-move.ts';
import { optionsIn } from '../../src/lib/engine/position/options.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { questionFor } from '../../src/lib/course/exercises/question.ts';
import { setupFrom } from '../../src/lib/explore/experiments/address.ts';
import { complete } from '../../src/lib/explore/index.ts';
import { tiesPlan } from '../../src/lib/explore/experiments/ties/experiment.ts';
import { EXAMPLES } from '../../src/lib/explore/rule/examples.ts';
import { totalOf, trialOf } from '../../src/lib/explore/rule/trial.ts';
import { backtracks, explored, firstDeadEnd, placements, plain, sorted } from '../support/lesson-searches.ts';
import { readLesson } from '../support/lessons.ts';

/** The last square that the first dead end shares with the tour, where s[] must have had a tie. */
function badTie(settings) {
  const timeline = explored(settings);
  const [stuck, tour] = [firstDeadEnd(timeline), timeline.frameAt(Infinity)];
  const shared = stuck.path.findIndex((square, level) => square !== tour.path[level]);
  expect(optionsIn(settings, stuck)(shared - 1).inTurn.map(({ exits }) => exits.length)).toEqual([2, 2]);
  return [shared, stuck.path.length];
}

const smoothStarts = () =>
  Array.from({ length: 64 }, (_, square) => coordinatesOf({ rows: 8, cols: 8 }, square)).filter(
    (start) => backtracks({ rows: 8, cols: 8, start }) === 0,
  ).length;

/** The example cures the lesson's unlucky start, and does worse than Warnsdorff's rule over all. */
function ownRule() {
  const score = EXAMPLES.ties;
  for (const language of ['en', 'zh'])
    expect(readLesson(language, '05-when-the-heuristic-stumbles.md')).toContain(`\`${score}\``);
  expect(backtracks({ rows: 8, cols: 8, start: [6, 5], strategy: 'custom', score })).toBe(0);
  const boards = finish(trialOf(score));
  expect(boards).toHaveLength(8);
  const [own, usual] = ['custom', 'warnsdorff'].map((name) => totalOf(boards, (board) => board[name].smooth));
  expect(own).toBeLessThan(usual);
  return [totalOf(boards, ({ starts }) => starts), own, usual];
}

/** Of 100 trials on the chart's largest board, those that our own tie-break finishes. Drawing lots does worse. */
function usualTies() {
  const jobs = tiesPlan(setupFrom('ties', {}));
  const [first, random] = ['first', 'random'].map(
    (tieBreak) => complete(jobs.findLast(({ search }) => search.tieBreak === tieBreak)).tours,
  );
  expect(random).toBeLessThan(first);
  return first;
}

export function numbers() {
  const [, seed] = /kind="next" seed="(\d+)"/.exec(readLesson('en', '05-when-the-heuristic-stumbles.md'));
  expect(questionFor('next', Number(seed), 'dfs').tied, 'the exercise on ties has a tie').toBe(true);
  expect(backtracks(sorted('board=6&start=3,4&tieBreak=far'))).toBe(0);
  expect(backtracks(sorted('start=5,3'))).toBeGreaterThan(1000);
  return [
    smoothStarts(),
    8 * 8,
    setupFrom('ties', {}).samples,
    95,
    usualTies(),
    ...ownRule(),
    ...badTie(sorted('board=8&start=6,5')),
    backtracks(sorted('board=8&start=6,5')),
    placements(sorted('board=7&start=5,5&tieBreak=lookahead')),
    backtracks(sorted('board=6&start=3,4&tieBreak=lookahead')),
    obviousFatalMove(plain('board=6'), explored(plain('board=6')).frameAt(20).path).level + 1,
    ...[
      plain('board=3x4&start=1,4'),
      plain('board=8'),
      sorted('board=7&start=5,5'),
      sorted('start=1,2'),
    ].flatMap((settings) => [false, true].map((prune) => placements({ ...settings, prune }))),
  ];
}

export const estimates = [sorted('board=12&start=9,6'), plain('board=9'), plain('board=9&prune')];
