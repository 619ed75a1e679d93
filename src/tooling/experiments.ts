// The default charts' data, which the engine computes as the site is built.

import type { Plugin } from 'vite';
import { complete } from '../lib/features/experiments/core/perform.ts';
import { jobsOf } from '../lib/features/experiments/core/plans.ts';
import { EXPERIMENTS, searchOf, squareBoard, usualSetup } from '../lib/features/experiments/core/setup.ts';
import { cached } from './cache.ts';
import { generated } from './generated.ts';

const SOURCES = [
  'engine/board',
  'engine/search',
  'engine/solve/verdict.ts',
  'formats/settings.ts',
  'experiments',
].map((path) => `src/lib/${path}`);

const growth = usualSetup('growth');

/** A module for each experiment, so that a page loads only what it shows, and one for the home page. */
export const experimentData = (): Plugin[] => [
  ...EXPERIMENTS.map((name) =>
    generated(`experiment/${name}`, () =>
      cached(name, SOURCES, () => jobsOf(usualSetup(name)).map(complete)),
    ),
  ),
  generated('chessboard', () =>
    cached('chessboard', SOURCES, () =>
      growth.strategy.map((name) =>
        complete({ kind: 'run', search: searchOf(growth, squareBoard(8), name) }),
      ),
    ),
  ),
];
