import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../src/lib/engine/board/board.ts';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { stepOfPlacement } from '../../src/lib/engine/timeline/branches.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { Timeline } from '../../src/lib/engine/timeline/timeline.ts';
import { anySettings, unseeded } from '../support/arbitraries.ts';
import { textbook } from '../support/textbook.ts';

// So small that every test thins its checkpoints many times.
const TIGHT = { interval: 3, count: 6, bytes: Infinity };

function explored(settings, budget = TIGHT) {
  const timeline = new Timeline(KNIGHT_SEARCH, settings, budget);
  timeline.explore(Infinity);
  return timeline;
}

/** Every frame, from single steps and no checkpoint. */
function walk(settings) {
  const timeline = new Timeline(KNIGHT_SEARCH, settings, { ...TIGHT, interval: 1e9 });
  const frames = [timeline.frameAt(0)];
  while (frames.at(-1).outcome === null) {
    timeline.explore(frames.length);
    frames.push(timeline.frameAt(frames.length));
  }
  return frames;
}

const short = { limit: fc.constantFrom(1, 30, 200, 600, 600) };

test('the counters and the board are the textbook program’s after every step', () => {
  fc.assert(
    fc.property(anySettings({ ...unseeded, ...short }), (settings) => {
      const expected = [];
      textbook(settings, (state) => expected.push(JSON.stringify(state())));
      const actual = walk(settings).map(({ placements, backtracks, checks, path }) =>
        JSON.stringify({ placements, backtracks, checks, board: gridOf(settings, path) }),
      );
      expect(actual.slice(1)).toEqual(expected);
    }),
  );
});

test('any seek equals a straight run', () => {
  const seeks = fc.array(fc.tuple(fc.nat(5000), fc.integer({ min: -14, max: 14 })), { minLength: 4 });
  fc.assert(
    fc.property(anySettings(short), seeks, (settings, pairs) => {
      const frames = walk(settings);
      const timeline = explored(settings);
      for (const step of pairs.flatMap(([far, near]) => [far, Math.abs(far + near)])) {
        expect(timeline.frameAt(step % frames.length)).toEqual(frames[step % frames.length]);
      }
      expect(timeline.frameAt(Infinity)).toEqual(frames.at(-1));
    }),
  );
});

test('heat and dead branches account for every step', () => {
  fc.assert(
    fc.property(anySettings(short), fc.nat(5000), (settings, pick) => {
      const frames = walk(settings);
      const timeline = explored(settings);
      const frame = timeline.frameAt(pick % frames.length);

      const heat = new Float64Array(frame.heat.length);
      for (const { recent } of frames.slice(1, frame.step + 1)) {
        if (recent[0].kind === 'lift') heat[recent[0].square]++;
      }
      expect(frame.heat).toEqual(heat);

      const wasted = frame.dead.reduce((sum, { size }) => sum + size, 0);
      if (frame.outcome !== 'exhausted') expect(wasted).toBe(frame.backtracks);
      for (const { began, level, size } of frame.dead) {
        const first = stepOfPlacement(began, level + 1);
        const depths = frames.slice(first, first + 2 * size).map(({ path }) => path.length);
        expect(depths.indexOf(level + 1)).toBe(2 * size - 1);
      }
      frame.entered.forEach((placement, level) => {
        expect(frames[stepOfPlacement(placement, level)].path).toEqual(frame.path.slice(0, level + 1));
      });
    }),
    { numRuns: 60 },
  );
});

test('a milestone is found at the first step that passes it', () => {
  fc.assert(
    fc.property(anySettings(short), fc.nat(5000), fc.nat(64), (settings, pick, anyLevel) => {
      const frames = walk(settings);
      const timeline = explored(settings);
      const now = frames[pick % frames.length];
      const first = (passes) => frames.slice(now.step).find(passes)?.step ?? null;

      const count = now.backtracks + 1;
      expect(timeline.find({ kind: 'backtracks', count })).toBe(first((frame) => frame.backtracks >= count));
      if (now.path.length > 0) {
        const level = anyLevel % now.path.length;
        const undone = timeline.find({ kind: 'undone', level, placement: now.entered[level] });
        expect(undone).toBe(first((frame) => frame.path.length <= level));
      }
      expect(timeline.frameAt(now.step)).toEqual(now);
    }),
  );
});

test('going on past a limit or a tour equals a run that never stopped', () => {
  fc.assert(
    fc.property(anySettings(short), (settings) => {
      const stop = { limit: settings.limit + 500, tour: settings.tour + 1 };
      const timeline = explored(settings);
      const stopped = timeline.frameAt(Infinity).step;
      timeline.extend(stop);
      timeline.explore(Infinity);
      const straight = explored({ ...settings, ...stop });
      for (const step of [stopped, Infinity]) expect(timeline.frameAt(step)).toEqual(straight.frameAt(step));
    }),
  );
});

test('checkpoints stay within their bytes', () => {
  const settings = { ...DEFAULTS, rows: 100, cols: 100, strategy: 'dfs', limit: 500_000 };
  const { checkpointBytes } = explored(settings, { interval: 1000, count: Infinity, bytes: 1e6 });
  expect(checkpointBytes).toBeGreaterThan(4e5);
  expect(checkpointBytes).toBeLessThanOrEqual(1e6);
});

test('each finished branch knows the tours found in it, across checkpoints', () => {
  const settings = { ...DEFAULTS, rows: 3, cols: 7, strategy: 'dfs', tour: 99 };
  const found = [];
  textbook(settings, (state) => {
    const { board, placements } = state();
    if (!board.flat().includes(0) && found.at(-1) !== placements) found.push(placements);
  });
  expect(found.length).toBeGreaterThan(5);
  const timeline = new Timeline(KNIGHT_SEARCH, settings, { interval: 64, count: 32, bytes: 1e6 });
  timeline.explore(Infinity);
  fc.assert(
    fc.property(fc.nat(timeline.progress.steps), (step) => {
      const { dead } = timeline.frameAt(step);
      const within = ({ began, size }) =>
        found.filter((placement) => placement >= began && placement < began + size).length;
      expect(dead.map(({ tours }) => tours)).toEqual(dead.map(within));
    }),
  );
});
