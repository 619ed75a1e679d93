// Does a job. The build, the workers and the command all come here, so their numbers cannot differ.

import { areaOf, type Coordinates } from '../../../engine/board/board.ts';
import { MOVES } from '../../../engine/board/moves.ts';
import { Machine } from '../../../engine/search/machine.ts';
import { searchToEnd } from '../../../engine/search/pace.ts';
import { COUNTERS, type RunResult } from '../../../engine/search/rules.ts';
import { finish, mapProgress, type Work } from '../../../engine/work.ts';
import type { Job, JobKind, JobResult, ResultOf, StartsResult } from './job.ts';
import { estimateTree } from './probes.ts';
import { drawTrial, possibleStarts } from './sampling.ts';
import { spreadOf } from './statistics.ts';

type Search = Job['search'];

function* runSearch(
  machine: Machine,
  progress: (share: number) => number = (share) => share,
): Work<RunResult> {
  const outcome = yield* mapProgress(searchToEnd(machine), (placements) =>
    progress(placements / machine.stop.limit),
  );
  return { outcome, ...machine.counters };
}

function* countMoves(search: Search): Work<ResultOf['moves']> {
  const machine = new Machine(search);
  const run = yield* runSearch(machine);
  if (run.outcome !== 'tour') return { ...run, uses: null };
  const uses = MOVES.map(() => 0);
  for (let level = 0; level < areaOf(search) - 1; level++) uses[machine.moveFrom(level) - 1]++;
  return { ...run, uses };
}

function* sweepStarts(search: Search): Work<StartsResult> {
  const starts = possibleStarts(search);
  const runs: (RunResult & { start: Coordinates })[] = [];
  const outcomes = { tour: 0, exhausted: 0, limit: 0, stuck: 0 };
  for (const start of starts) {
    const run = yield* runSearch(
      new Machine({ ...search, start }),
      (share) => (runs.length + share) / starts.length,
    );
    runs.push({ ...run, start });
    outcomes[run.outcome]++;
  }
  const spreads = runs.length === 0 ? null : COUNTERS.map((counter) => [counter, spreadOf(runs, counter)]);
  return {
    impossible: areaOf(search) - runs.length,
    outcomes,
    spreads: spreads && (Object.fromEntries(spreads) as StartsResult['spreads']),
  };
}

function* runTrials({ search, samples, anyStart }: Job<'trials'>): Work<ResultOf['trials']> {
  const starts = anyStart ? possibleStarts(search) : [search.start];
  let tours = 0;
  let failure: Search | null = null;
  for (let draw = 0; draw < samples; draw++) {
    const trial = drawTrial(search, starts, draw);
    const { outcome } = yield* runSearch(new Machine(trial), () => draw / samples);
    if (outcome === 'tour') tours++;
    else failure ??= trial;
  }
  const { start, order, seed } = failure ?? drawTrial(search, starts, 0);
  return { tours, example: { start, order, seed } };
}

export function perform<Kind extends JobKind>(job: Job<Kind>): Work<ResultOf[Kind]>;
export function perform(job: Job): Work<JobResult> {
  switch (job.kind) {
    case 'run':
      return runSearch(new Machine(job.search));
    case 'moves':
      return countMoves(job.search);
    case 'starts':
      return sweepStarts(job.search);
    case 'trials':
      return runTrials(job);
    case 'probes':
      return estimateTree(job.search, job.samples);
  }
}

/** The whole job without pauses, for the build. */
export const complete = <Kind extends JobKind>(job: Job<Kind>): ResultOf[Kind] => finish(perform(job));
