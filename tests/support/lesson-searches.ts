import { search } from '../../dist/lib/index.js';
import { coordinatesOf } from '../../src/lib/engine/board/board.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { costliestIn } from '../../src/lib/race/whole/lane.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { Timeline } from '../../src/lib/engine/timeline/timeline.ts';
import { readComparison } from '../../src/lib/race/comparison.ts';
import { optionsOf } from './options.ts';

export const plain = (query) => readComparison(query).state.left;
export const sorted = (query) => readComparison(query).state.right;
export const placements = (settings) => search(optionsOf(settings)).placements;
export const checks = (settings) => search(optionsOf(settings)).checks;
export const backtracks = (settings) => search(optionsOf(settings)).backtracks;

export function explored(settings, steps = Infinity) {
  const timeline = new Timeline(KNIGHT_SEARCH, settings);
  timeline.explore(steps);
  return timeline;
}

/** A run's picture, with its two costliest dead branches in order, and the percentage of the run that some bars take. */
export function wholeOf(settings) {
  const timeline = explored(settings);
  const all = { from: 0, to: timeline.progress.steps };
  const pictureOf = (span) => finish(timeline.sharpPicture({ ...span, columns: 1000 }));
  const percent = (...bars) =>
    Math.round(
      (100 * bars.reduce((sum, bar) => sum + Math.min(bar.lifted, all.to) - bar.placed, 0)) / all.to,
    );
  const worst = costliestIn(pictureOf(all), all, 2).sort((a, b) => a.placed - b.placed);
  return { timeline, all, pictureOf, worst, percent };
}

/** As a link into a figure writes it. */
export const written = (size, square) => coordinatesOf(size, square).join();

export const firstDeadEnd = (timeline) =>
  timeline.frameAt(timeline.find({ kind: 'backtracks', count: 1 }) - 1);

/** Each link of a lesson that names a step and one square, with where the knight then stands or was just lifted. */
export function squaresAtSteps(text, settings) {
  const timeline = explored(settings, 1000);
  return [...text.matchAll(/\(#step=(\d+)&square=(\d+,\d+)\)/g)].map(([, step, named]) => {
    const { path, recent } = timeline.frameAt(Number(step));
    const squares = [path.at(-1), recent[0].square];
    return { named, seen: squares.map((square) => coordinatesOf(settings, square).join()) };
  });
}
