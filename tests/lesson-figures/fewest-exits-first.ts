import { expect } from 'vitest';
import { optionsIn } from '../../src/lib/engine/position/options.ts';
import {
  checks,
  backtracks,
  explored,
  placements,
  plain,
  sorted,
  wholeOf,
} from '../support/lesson-searches.ts';
import { LANGUAGES, readLesson } from '../support/lessons.ts';

/** The table of the insertion sort: each row is the engine's sequence, less the moves still to come. */
function expectSortTable() {
  const settings = sorted('board=8');
  const { inTurn } = optionsIn(settings, explored(settings).frameAt(2))(1);
  const rows = inTurn
    .toSorted((a, b) => a.move - b.move)
    .map(({ move, exits }) => {
      const list = inTurn.map((option) => option.move).filter((other) => other <= move);
      const passed = list.slice(list.indexOf(move) + 1).toReversed();
      const written = list.map((other) => (other === move ? `**${move}**` : other));
      return `| ${move} | ${exits.length} | ${passed.join(', ') || '–'} | ${written.join(', ')} |\n`;
    });
  for (const language of LANGUAGES)
    expect(readLesson(language, '04-fewest-exits-first.md')).toContain(`--- |\n${rows.join('')}\n`);
}

export function numbers() {
  expectSortTable();
  const { worst, percent } = wholeOf(plain('board=8'));
  expect(worst[1].level).toBe(worst[0].level);
  return [
    percent(...worst),
    worst[0].level + 1,
    explored(sorted('board=8')).progress.steps,
    ...['', 'board=6', 'board=8', 'left=reverse'].map((query) => backtracks(plain(query))),
    ...['', 'board=8'].flatMap((query) => [checks(plain(query)), checks(sorted(query))]),
    placements(sorted('board=6')),
    backtracks(sorted('board=8&start=6,5')),
    1823,
  ];
}
