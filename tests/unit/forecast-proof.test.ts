import fc from 'fast-check';
import { expect, test } from 'vitest';
import { squareAt, tourLengthOf } from '../../src/lib/engine/board/board.ts';
import { neighboursOf } from '../../src/lib/engine/board/moves.ts';
import { Decider } from '../../src/lib/engine/forecast/decision.ts';
import { prospectOf } from '../../src/lib/engine/forecast/fatal-move.ts';
import { Proof } from '../../src/lib/engine/forecast/proof.ts';
import { findRoute } from '../../src/lib/engine/forecast/route.ts';
import { everyTour } from '../../src/lib/engine/search/every-tour.ts';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { laneAt } from '../../src/lib/engine/timeline/lane.ts';
import { finish } from '../../src/lib/engine/work.ts';
import { anySettings } from '../support/arbitraries.ts';
import { randomHoledBoards } from '../support/holed-boards.js';

const rulesOf = (options) => ({ ...DEFAULTS, strategy: 'dfs', ...options });

const PUZZLES = [
  { rows: 5, cols: 5 },
  { rows: 5, cols: 5, start: [3, 3] },
  { rows: 4, cols: 6, start: [1, 2] },
  { rows: 3, cols: 10, start: [2, 1] },
  { rows: 3, cols: 10, closed: true },
  { rows: 5, cols: 6, closed: true },
].map((options) => rulesOf({ ...options, prune: true }));

/** Every beginning of a tour, and every path that leaves one by its last move. */
function beginningsOf(rules) {
  const alive = new Map();
  for (const tour of everyTour(rules)) {
    for (let length = 1; length < tour.length; length++)
      alive.set(String(tour.slice(0, length)), tour.slice(0, length));
  }
  const dead = [...alive.values()]
    .flatMap((path) =>
      neighboursOf(rules, path.at(-1)).flatMap((next) => (path.includes(next) ? [] : [[...path, next]])),
    )
    .filter((path) => path.length < rules.rows * rules.cols && !alive.has(String(path)));
  return { alive: [...alive.values()], dead };
}

test.each(PUZZLES)(
  'on $rows x $cols from $start, no branch with a tour is skipped, and all others are',
  (rules) => {
    const { alive, dead } = beginningsOf(rules);
    const proof = new Proof(rules);
    expect(alive.filter((path) => proof.against(path))).toEqual([]);
    expect(dead.filter((path) => proof.against(path)).length).toBeGreaterThan(0.8 * dead.length);
    const decider = new Decider(rules, Infinity);
    const decisions = (paths) => [...new Set(paths.map((path) => finish(decider.decide(path))))];
    expect([decisions(alive), decisions(dead)]).toEqual([['possible'], ['impossible']]);
  },
);

/** Counts again from the board alone, so that the picture is a proof by itself. */
function expectShortage(rules, path, { stranded, neighbours, need, supply, mayComeLast }) {
  const ends = [path.at(-1), ...(rules.closed ? [path[0]] : [])];
  const needs = (square) => (ends.includes(square) ? 1 : path.includes(square) ? 0 : 2);
  // A knight still on a closed tour's start is two ends at once, and the proof lists its square for each.
  const partsOf = (square) => (ends[0] === square && ends[1] === square ? 2 : 1);
  const linked = (square) => neighboursOf(rules, square).filter((other) => needs(square) * needs(other) > 1);
  const colourOf = (square) => (Math.floor(square / rules.cols) + (square % rules.cols)) % 2;
  const lastColour = (colourOf(path[0]) + tourLengthOf(rules) - 1) % 2;
  const gives = (square) =>
    Math.min(needs(square), stranded.filter((other) => linked(square).includes(other)).length);
  expect(new Set(neighbours)).toEqual(new Set(stranded.flatMap(linked)));
  for (const square of neighbours)
    expect(neighbours.filter((other) => other === square)).toHaveLength(partsOf(square));
  expect(mayComeLast).toBe(
    !rules.closed && stranded.some((square) => needs(square) === 2 && colourOf(square) === lastColour),
  );
  expect(need).toBe(stranded.reduce((sum, square) => sum + needs(square), 0) - mayComeLast);
  expect(supply).toBe(neighbours.reduce((sum, square) => sum + gives(square), 0));
  expect(supply).toBeLessThan(need);
}

test('the fatal move of a search’s path is where it leaves the tour, and its proof adds up', () => {
  const sides = fc.integer({ min: 3, max: 10 });
  const plain = {
    strategy: fc.constant('dfs'),
    prune: fc.constant(false),
    limit: fc.constant(1e9),
    tour: fc.constant(1),
  };
  const proofs = new Set();
  fc.assert(
    fc.property(
      anySettings({ rows: sides, cols: sides, ...plain }),
      fc.integer({ min: 1, max: 300 }),
      (rules, step) => {
        const path = [...laneAt(rules, step).frame.path];
        fc.pre(path.length > 0);
        const { tour } = finish(findRoute(rules));
        const { fatal, isSure } = finish(prospectOf(rules, path));
        expect([fatal?.level ?? -1, isSure]).toEqual([
          path.findIndex((square, i) => square !== tour[i]),
          true,
        ]);
        proofs.add(fatal?.proof);
        if (fatal?.proof === 'shortage') expectShortage(rules, path.slice(0, fatal.level + 1), fatal);
        if (fatal?.proof !== 'cut') return;
        expect(
          fatal.links.flat().filter((square) => square !== fatal.gate && !fatal.stranded.includes(square)),
        ).toEqual([]);
      },
    ),
    { numRuns: 500 },
  );
  expect([...proofs]).toEqual(
    expect.arrayContaining([undefined, 'hopeless', 'two-ends', 'shortage', 'cut', 'cases']),
  );
});

test('a shortage at the start of a closed tour adds up too, with the start as both ends', () => {
  const proofs = randomHoledBoards(600, 8)
    .filter(({ closed }) => closed)
    .map((puzzle) => ({ puzzle, path: [squareAt(puzzle, puzzle.start)] }))
    .map((each) => ({ ...each, fatal: finish(prospectOf(each.puzzle, each.path)).fatal }))
    .filter(({ fatal }) => fatal?.proof === 'shortage');
  for (const { puzzle, path, fatal } of proofs) expectShortage(puzzle, path, fatal);
  expect(proofs.some(({ path, fatal }) => [...fatal.stranded, ...fatal.neighbours].includes(path[0]))).toBe(
    true,
  );
});

test('on 9x9 the mistake is square 18, and on 8x8 from (5,1) it is square 3, over one corner', () => {
  const fatalAt = (rules) => finish(prospectOf(rules, [...laneAt(rules, 1000).frame.path])).fatal;
  expect(fatalAt(rulesOf({ rows: 9, cols: 9 })).level).toBe(17);
  const rules = rulesOf({ rows: 8, cols: 8, start: [5, 1] });
  expect(fatalAt(rules)).toMatchObject({
    level: 2,
    proof: 'shortage',
    stranded: [0],
    neighbours: [squareAt(rules, [2, 3])],
    mayComeLast: false,
  });
});

test('it is not sure where its budget runs out, or the board is too large', () => {
  const [small, large] = [12, 31].map((side) => rulesOf({ rows: side, cols: side }));
  const path = (rules) => [...laneAt(rules, 3).frame.path];
  expect(finish(prospectOf(small, path(small)))).toEqual({ fatal: null, isSure: true });
  expect(finish(prospectOf(small, path(small), 10))).toEqual({ fatal: null, isSure: false });
  expect(finish(prospectOf(large, path(large)))).toEqual({ fatal: null, isSure: false });
});
