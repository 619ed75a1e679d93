// The growth data as records: what the page exports and the command prints.

import { COUNTERS, type RunResult } from '../../../engine/search/rules.ts';
import type { Job, StartsResult } from './job.ts';
import { STATISTICS } from './statistics.ts';

export type GrowthRecord = Readonly<Record<string, string | number | boolean | null>>;

export const growthColumns = (allStarts: boolean): string[] => [
  ...['rows', 'cols', 'strategy'],
  ...(allStarts
    ? [
        ...['impossible', 'tour', 'limit', 'stuck'],
        ...COUNTERS.flatMap((counter) =>
          STATISTICS.flatMap((name) => [`${counter}_${name}`, `${counter}_${name}_is_lower_bound`]),
        ),
      ]
    : ['outcome', ...COUNTERS]),
];

function spreadFields({ impossible, outcomes, spreads }: StartsResult): GrowthRecord {
  const statistics = COUNTERS.flatMap((counter) =>
    STATISTICS.flatMap((name) => [
      [`${counter}_${name}`, spreads?.[counter][name].value ?? null],
      [`${counter}_${name}_is_lower_bound`, spreads?.[counter][name].atLeast ?? null],
    ]),
  );
  const { tour, limit, stuck } = outcomes;
  return { impossible, tour, limit, stuck, ...Object.fromEntries(statistics) };
}

export function growthRecord({ search }: Job, result: RunResult | StartsResult): GrowthRecord {
  const { rows, cols, strategy } = search;
  return { rows, cols, strategy, ...('outcome' in result ? result : spreadFields(result)) };
}
