import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { neighboursOf } from '../../src/lib/engine/board/moves.ts';
import { explain, explainNext } from '../../src/lib/engine/position/explanation.ts';
import { obviousFatalMove } from '../../src/lib/engine/position/obvious-fatal-move.ts';
import { optionsIn } from '../../src/lib/engine/position/options.ts';
import { DEFAULTS } from '../../src/lib/engine/search/rules.ts';
import { KNIGHT_SEARCH } from '../../src/lib/engine/timeline/knight.ts';
import { Timeline } from '../../src/lib/engine/timeline/timeline.ts';
import { anySettings } from '../support/arbitraries.ts';

function at(change, step) {
  const rules = { ...DEFAULTS, ...change };
  const timeline = new Timeline(KNIGHT_SEARCH, rules);
  timeline.explore(step);
  const frame = timeline.frameAt(step);
  const optionsAt = optionsIn(rules, frame);
  return { rules, frame, optionsAt, explanation: explain(rules, frame, optionsAt) };
}

test('s[] on 8x8 after (1,1), (2,3), at the time and seen from deeper in the stack', () => {
  for (const step of [2, 40]) {
    const { byMove, inTurn } = at({ rows: 8, cols: 8 }, step).optionsAt(1);
    expect(byMove.map(({ exits }) => exits?.length ?? null)).toEqual([null, 3, 7, 7, 5, 3, null, null]);
    expect(inTurn.map(({ move }) => move)).toEqual([2, 6, 5, 3, 4]);
  }
});

test('the option marked next is the next placement; with none, the next step is a backtrack', () => {
  fc.assert(
    fc.property(anySettings(), fc.integer({ min: 1, max: 150 }), (settings, step) => {
      const { frame, optionsAt } = at(settings, step);
      if (frame.outcome) return;
      const next = optionsAt(frame.path.length - 1).inTurn.find(({ status }) => status === 'next');
      const after = at(settings, step + 1).explanation;
      expect(after).toMatchObject(
        next ? { kind: 'place', square: next.target, move: next.move } : { kind: 'lift' },
      );
      expect(explainNext(at(settings, step).rules, frame, optionsAt)).toEqual(after);
    }),
    { numRuns: 300 },
  );
});

test.each([
  [{ rows: 8, cols: 8 }, 0, { kind: 'empty' }],
  [{ rows: 8, cols: 8 }, 1, { kind: 'start', square: 0 }],
  [{ rows: 8, cols: 8 }, 3, { move: 2, degree: 3, why: 'tie', retry: false }],
  [{ rows: 8, cols: 8 }, 4, { degree: 3, why: 'degree' }],
  [{ rows: 3, cols: 3, strategy: 'dfs' }, 2, { move: 3, degree: null, why: 'order' }],
  [{ rows: 3, cols: 3, strategy: 'dfs' }, 9, { kind: 'lift', why: 'blocked' }],
  [{ rows: 3, cols: 3, strategy: 'dfs' }, 10, { kind: 'lift', why: 'spent' }],
  [{ rows: 3, cols: 3, strategy: 'dfs' }, 16, { move: 4, why: 'only', retry: true }],
  [{ rows: 3, cols: 3, prune: true }, 2, { kind: 'lift', parent: null, why: 'unreachable' }],
  [{ rows: 5, cols: 5, closed: true }, 26, { kind: 'lift', why: 'unclosed' }],
])('explains %j at step %i', (change, step, expected) => {
  expect(at(change, step).explanation).toMatchObject(expected);
});

describe('the fatal move', () => {
  function canFinish(rules, path) {
    const next = neighboursOf(rules, path.at(-1));
    if (path.length === rules.rows * rules.cols - (rules.holes?.length ?? 0))
      return !rules.closed || next.includes(path[0]);
    return next.some((square) => !path.includes(square) && canFinish(rules, [...path, square]));
  }

  test('is truly fatal, and no shorter path has a proof', () => {
    const sizes = { rows: fc.constantFrom(3, 5), cols: fc.constantFrom(4, 5, 6), limit: fc.constant(2500) };
    const proofs = new Set();
    fc.assert(
      fc.property(anySettings(sizes), fc.nat(400), (settings, step) => {
        const path = [...at(settings, step).frame.path];
        const fatal = obviousFatalMove(settings, path);
        if (!fatal || fatal.proof === 'hopeless') return;
        proofs.add(fatal.proof);
        for (let length = 0; length <= fatal.level; length++) {
          expect(obviousFatalMove(settings, path.slice(0, length))).toBeNull();
        }
        expect(fatal.stranded.length).toBeGreaterThan(0);
        if (fatal.level >= 6) expect(canFinish(settings, path.slice(0, fatal.level + 1))).toBe(false);
      }),
      { numRuns: 400 },
    );
    expect([...proofs].sort()).toEqual(['colours', 'no-return', 'two-ends', 'unreachable']);
  });

  test('is never on a tour, and is the start where no tour exists', () => {
    const tour = at({ rows: 8, cols: 8 }, 64);
    expect(obviousFatalMove(tour.rules, tour.frame.path)).toBeNull();
    const lost = at({ rows: 5, cols: 5, start: [1, 2] }, 9);
    expect(obviousFatalMove(lost.rules, lost.frame.path)).toMatchObject({ level: 0, proof: 'hopeless' });
  });
});
