import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { gridOf } from '../../src/lib/engine/board/board.ts';
import { blockBeyond, homeOf, LEFT, RIGHT } from '../../src/lib/engine/solve/layout.ts';
import { findPath } from '../../src/lib/engine/solve/paths.ts';
import { closedHomeProblem, detourProblem, openHomeProblem } from '../../src/lib/engine/solve/problems.ts';
import { constructionOf } from '../../src/lib/engine/solve/stages.ts';
import { buildTour } from '../../src/lib/engine/solve/tour.ts';
import { reasonAgainst, type Puzzle } from '../../src/lib/engine/solve/verdict.ts';
import { tourFault } from '../support/validator.ts';

/** The longest home with a block on either side. A longer side brings nothing new. */
const LONGEST_NEW_SIDE = 11 + 2 * 6;

function puzzlesUpTo(side: number, closed: boolean): Puzzle[] {
  const puzzles: Puzzle[] = [];
  for (let rows = 1; rows <= side; rows++)
    for (let cols = 1; cols <= side; cols++)
      for (let row = 1; row <= rows; row++)
        for (let column = 1; column <= cols; column++)
          puzzles.push({ rows, cols, start: [row, column], closed });
  return puzzles;
}

const isSolvable = (puzzle: Puzzle): boolean => reasonAgainst(puzzle) === null;
const faultOf = (puzzle: Puzzle): string | null => tourFault(gridOf(puzzle, buildTour(puzzle)), puzzle);
const isFaulty = (puzzle: Puzzle): boolean => faultOf(puzzle) !== null;

/** Solvable puzzles, either way round, with sides in these ranges. */
const puzzlesOf = (widths: [number, number], lengths: [number, number]): fc.Arbitrary<Puzzle> =>
  fc
    .tuple(...[widths, lengths].map(([min, max]) => fc.integer({ min, max })), fc.boolean())
    .map(([width, length, isTurned]) => (isTurned ? [length, width] : [width, length]))
    .chain(([rows, cols]) =>
      fc.record({
        rows: fc.constant(rows),
        cols: fc.constant(cols),
        start: fc.tuple(fc.integer({ min: 1, max: rows }), fc.integer({ min: 1, max: cols })),
        closed: fc.boolean(),
      }),
    )
    .filter(isSolvable);

describe('buildTour', () => {
  test('solves 37,099 of the 44,100 open cases up to 20x20', () => {
    const puzzles = puzzlesUpTo(20, false);
    expect(puzzles).toHaveLength(44_100);
    expect(puzzles.filter(isSolvable)).toHaveLength(37_099);
    expect(puzzles.filter(isSolvable).filter(isFaulty)).toEqual([]);
  });

  test("closes a tour from every start of every board up to 20x20 that Schwenk's theorem allows", () => {
    const isAllowed = ({ rows, cols }: Puzzle): boolean => {
      const [m, n] = [Math.min(rows, cols), Math.max(rows, cols)];
      return (m * n) % 2 === 0 && ![1, 2, 4].includes(m) && !(m === 3 && [4, 6, 8].includes(n));
    };
    const puzzles = puzzlesUpTo(20, true);
    expect(puzzles.filter((puzzle) => isSolvable(puzzle) !== isAllowed(puzzle))).toEqual([]);
    expect(puzzles.filter(isSolvable).filter(isFaulty)).toEqual([]);
  });

  test('solves long strips', () => {
    fc.assert(
      fc.property(puzzlesOf([3, 5], [21, 2000]), (puzzle) => !isFaulty(puzzle)),
      { numRuns: 500 },
    );
  });

  test('solves large boards', () => {
    fc.assert(fc.property(puzzlesOf([6, 200], [21, 300]), (puzzle) => !isFaulty(puzzle)));
  });

  test.each([
    [3, 1001, 2, 500, false],
    [4, 999, 4, 499, false],
    [2000, 3, 2000, 2, true],
    [999, 1001, 500, 500, false],
    [2000, 2000, 1234, 567, true],
  ])('solves %ix%i from (%i,%i), closed %s', (rows, cols, row, column, closed) => {
    expect(faultOf({ rows, cols, start: [row, column], closed })).toBeNull();
  });

  test('gives the same tour whatever was solved before', async () => {
    const puzzles = fc.sample(puzzlesOf([3, 15], [3, 30]), 100);
    const tours = puzzles.map(buildTour);
    vi.resetModules();
    const fresh = await import('../../src/lib/engine/solve/tour.ts');
    expect([...puzzles].reverse().map(fresh.buildTour).reverse()).toEqual(tours);
  });
});

describe('the problems are finite', () => {
  // A home's problem depends on each side only through these four facts, which repeat with the step.
  test.each([3, 4, 5])('on %i rows, no longer side places the home in a new way', (rows) => {
    const placings = new Set<string>();
    const addSides = (shortest: number, longest: number): number => {
      for (let cols = shortest; cols <= longest; cols++) {
        for (let column = 1; column <= cols; column++) {
          const size = { rows, cols };
          const home = homeOf(size, [1, column]);
          const [before, after] = [blockBeyond(size, home, LEFT), blockBeyond(size, home, RIGHT)];
          placings.add(`${home.cols} ${column - home.left} ${before === null} ${after === null}`);
        }
      }
      return placings.size;
    };
    const known = addSides(rows, LONGEST_NEW_SIDE);
    expect(addSides(LONGEST_NEW_SIDE + 1, 200)).toBe(known);
    expect(addSides(1989, 2000)).toBe(known);
  });

  test('every problem is solved in few placements, and its path serves in a tour', () => {
    const homes = new Map(
      puzzlesUpTo(LONGEST_NEW_SIDE, false)
        .filter(isSolvable)
        .map((puzzle) => {
          const home = homeOf(puzzle, puzzle.start);
          const isClosed = isSolvable({ ...puzzle, closed: true });
          const problem = isClosed ? closedHomeProblem(home) : openHomeProblem(puzzle, home);
          return [JSON.stringify(problem), { problem, puzzle }];
        }),
    );
    const problems = [
      ...[...homes.values()].map(({ problem }) => problem),
      detourProblem(3, 4),
      detourProblem(4, 3),
      ...[5, 6, 7, 8, 9, 10, 11].map((breadth) => detourProblem(breadth, 6)),
    ];
    expect(problems).toHaveLength(5048);
    expect(Math.max(...problems.map((problem) => findPath(problem).placements))).toBe(1060);
    expect([...homes.values()].map(({ puzzle }) => puzzle).filter(isFaulty)).toEqual([]);
  });

  test('a problem with no path is an error, not a hang', () => {
    expect(() => findPath({ rows: 4, cols: 4, from: 0 })).toThrow('No path');
  });
});

describe('constructionOf', () => {
  const nameOf = ([one, other]: readonly number[]): string =>
    `${Math.min(one, other)}-${Math.max(one, other)}`;

  test('its splices turn its blocks into the tour that buildTour gives', () => {
    const property = fc.property(puzzlesOf([3, 20], [3, 30]), (puzzle) => {
      const { blocks, splices, closed } = constructionOf(puzzle);
      const moves = new Set(blocks[0].moves.map(nameOf));
      for (const { block, removed, added } of splices) {
        for (const move of removed) expect(moves.delete(nameOf(move))).toBe(true);
        for (const move of [...blocks[block].moves, ...added]) moves.add(nameOf(move));
      }
      const tour = [...buildTour(puzzle)];
      if (closed) tour.push(tour[0]);
      expect([...moves].sort()).toEqual(
        tour
          .slice(1)
          .map((square, i) => nameOf([tour[i], square]))
          .sort(),
      );
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('its blocks tile the board, and each keeps its moves to itself', () => {
    const property = fc.property(puzzlesOf([3, 20], [3, 30]), (puzzle) => {
      const covered = constructionOf(puzzle).blocks.flatMap(({ top, left, rows, cols, moves }) => {
        const squares = Array.from(
          { length: rows * cols },
          (_, i) => (top + Math.floor(i / cols)) * puzzle.cols + left + (i % cols),
        );
        expect([...new Set(moves.flat())].sort((a, b) => a - b)).toEqual(squares);
        return squares;
      });
      expect(covered.sort((a, b) => a - b)).toEqual([...Array(puzzle.rows * puzzle.cols).keys()]);
    });
    fc.assert(property);
  });

  test.each([
    [12, 18, true, ['6x6', '6x6', '6x6', '6x6', '6x6', '6x6']],
    [13, 13, false, ['7x7', '6x7', '7x6', '6x6']],
    [1, 1, false, ['1x1']],
  ])('cuts %ix%i', (rows, cols, closed, sizes) => {
    const { blocks } = constructionOf({ rows, cols, start: [1, 1], closed });
    expect(blocks.map((block) => `${block.rows}x${block.cols}`)).toEqual(sizes);
  });
});
