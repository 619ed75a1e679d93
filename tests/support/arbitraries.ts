import fc from 'fast-check';
import { squareAt, withHoles } from '../../src/lib/engine/board/board.ts';
import { TIE_BREAKS } from '../../src/lib/engine/search/rules.ts';
import { STRATEGIES } from '../../src/lib/engine/search/strategies.ts';
import { anyScore } from './scores.ts';

export const anyOrder = fc.shuffledSubarray([...'12345678'], { minLength: 8 }).map((moves) => moves.join(''));

const noHoles = fc.constant([]);
export const someHoles = fc.array(fc.nat(839), { minLength: 1, maxLength: 6 });

/** Any settings on a board up to 8x8, with `overrides` as arbitraries for single fields. */
export const anySettings = (overrides = {}) =>
  fc
    .record({
      rows: fc.constantFrom(1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8),
      cols: fc.constantFrom(1, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8),
      start: fc.tuple(fc.nat(839), fc.nat(839)),
      strategy: fc.constantFrom('dfs', 'dfs', 'custom', ...STRATEGIES),
      score: anyScore(['random']),
      holes: fc.oneof(noHoles, someHoles),
      order: anyOrder,
      tieBreak: fc.constantFrom(...TIE_BREAKS),
      seed: fc.nat(),
      prune: fc.constantFrom(false, false, true),
      closed: fc.constantFrom(false, false, true),
      limit: fc.constantFrom(1, 2, 25, 36, 300, 1000, 2500, 2500),
      tour: fc.constantFrom(1, 1, 3),
      ...overrides,
    })
    .map((settings) => {
      const { rows, cols } = settings;
      const start = [(settings.start[0] % rows) + 1, (settings.start[1] % cols) + 1];
      const holes = settings.holes
        .map((hole) => hole % (rows * cols))
        .filter((hole) => hole !== squareAt(settings, start));
      return { ...settings, ...withHoles(settings, holes), start };
    });

/** The textbook recursion has no random ties or scores. */
export const unseeded = { score: anyScore(), tieBreak: fc.constantFrom('first', 'far', 'lookahead') };
