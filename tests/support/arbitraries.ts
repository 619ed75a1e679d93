import fc from 'fast-check';
import { TIE_BREAKS } from '../../src/lib/engine/search/rules.ts';
import { STRATEGIES } from '../../src/lib/engine/search/strategies.ts';

export const anyOrder = fc.shuffledSubarray([...'12345678'], { minLength: 8 }).map((moves) => moves.join(''));

/** Any settings on a board up to 8x8, with `overrides` as arbitraries for single fields. */
export const anySettings = (overrides = {}) =>
  fc
    .record({
      rows: fc.constantFrom(1, 2, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8),
      cols: fc.constantFrom(1, 3, 4, 4, 5, 5, 5, 6, 6, 7, 8),
      start: fc.tuple(fc.nat(839), fc.nat(839)),
      strategy: fc.constantFrom('dfs', 'dfs', ...STRATEGIES),
      order: anyOrder,
      tieBreak: fc.constantFrom(...TIE_BREAKS),
      seed: fc.nat(),
      prune: fc.constantFrom(false, false, true),
      closed: fc.constantFrom(false, false, true),
      limit: fc.constantFrom(1, 2, 25, 36, 300, 1000, 2500, 2500),
      tour: fc.constantFrom(1, 1, 3),
      ...overrides,
    })
    .map((settings) => ({
      ...settings,
      start: [(settings.start[0] % settings.rows) + 1, (settings.start[1] % settings.cols) + 1],
    }));

/** The textbook recursion has no random ties. */
export const unseeded = { tieBreak: fc.constantFrom('first', 'far', 'lookahead') };
